import { mailReports } from "@/adapters/reports/mailing.ts";
import { removeExpiredLogins } from "@/domain/accounts/mod.ts";
import { alarmServiceDue, checkSilence } from "@/domain/alarm-rules/mod.ts";
import { CHANNELS, routeAlarms, sendAlerts } from "@/domain/alerts/mod.ts";
import { reportAutomatically } from "@/domain/autoplan/mod.ts";
import { removeOldReadings } from "@/domain/bluetooth/mod.ts";
import { runBulkTasks } from "@/domain/bulk/mod.ts";
import { dispatchCommands } from "@/domain/commands/mod.ts";
import { finishErasures } from "@/domain/erasure/mod.ts";
import { runImports } from "@/domain/history/mod.ts";
import { HOUR_MS, MINUTE_MS, SECOND_MS } from "@/domain/kernel/mod.ts";
import { sendMail } from "@/domain/notifications/mod.ts";
import { deleteExpired } from "@/domain/retention/mod.ts";
import { checkSafeHomes } from "@/domain/safe-home/mod.ts";
import { findNewCrossings } from "@/domain/tolls/mod.ts";
import { mergeFinishedDays } from "@/domain/tracking/mod.ts";
import { lookUpAddresses, refoldLateStretches, renewFigures, saveEndedTrips } from "@/domain/trips/mod.ts";
import type { Deps } from "./deps.ts";
import { pause } from "./pause.ts";

interface Job {
  name: string;
  pauseMs: number;
  /** It goes by where units are, so it waits for the records that an earlier process left in the journal. */
  afterReplay?: true;
  run(deps: Deps, stop: AbortSignal): Promise<void>;
}

const JOBS: Job[] = [
  { name: "refoldLateStretches", pauseMs: 50, run: (deps) => refoldLateStretches(deps) },
  { name: "dispatchCommands", pauseMs: 50, run: dispatchCommands },
  { name: "runImports", pauseMs: 50, run: runImports },
  { name: "runBulkTasks", pauseMs: SECOND_MS / 5, run: runBulkTasks },
  { name: "saveEndedTrips", pauseMs: 2 * SECOND_MS, run: saveEndedTrips },
  { name: "lookUpAddresses", pauseMs: SECOND_MS / 2, run: lookUpAddresses },
  { name: "sendMail", pauseMs: SECOND_MS / 5, run: sendMail },
  { name: "routeAlarms", pauseMs: 100, afterReplay: true, run: routeAlarms },
  ...CHANNELS.map((channel): Job => (
    { name: `${channel}Alerts`, pauseMs: 100, run: (deps, stop) => sendAlerts(deps, channel, stop) }
  )),
  { name: "checkSafeHomes", pauseMs: SECOND_MS / 2, afterReplay: true, run: checkSafeHomes },
  { name: "checkSilence", pauseMs: SECOND_MS / 2, afterReplay: true, run: checkSilence },
  { name: "alarmServiceDue", pauseMs: HOUR_MS, afterReplay: true, run: alarmServiceDue },
  { name: "mailReports", pauseMs: SECOND_MS, run: mailReports },
  { name: "renewFigures", pauseMs: 2 * SECOND_MS, run: renewFigures },
  { name: "findNewCrossings", pauseMs: HOUR_MS, run: findNewCrossings },
  { name: "reportAutomatically", pauseMs: 10 * MINUTE_MS, run: reportAutomatically },
  { name: "mergeFinishedDays", pauseMs: 10 * MINUTE_MS, run: mergeFinishedDays },
  { name: "finishErasures", pauseMs: SECOND_MS / 2, run: finishErasures },
  { name: "deleteExpired", pauseMs: MINUTE_MS, afterReplay: true, run: deleteExpired },
  { name: "removeOldReadings", pauseMs: HOUR_MS, run: removeOldReadings },
  { name: "removeExpiredLogins", pauseMs: HOUR_MS, run: removeExpiredLogins },
];

/** Each job has its own loop, so a slow one delays no other. */
export function startJobs(deps: Deps, hasReplayed: () => boolean): AsyncDisposable {
  const stopper = new AbortController();
  const loops = JOBS.map(async ({ name, pauseMs, afterReplay, run }) => {
    while (afterReplay && !hasReplayed() && !stopper.signal.aborted) await pause(50, stopper.signal);
    while (!stopper.signal.aborted) {
      await run(deps, stopper.signal).catch((cause: unknown) =>
        deps.log.error("job.failed", cause, { job: name })
      );
      await pause(pauseMs, stopper.signal);
    }
  });
  return {
    async [Symbol.asyncDispose]() {
      stopper.abort();
      await Promise.all(loops);
    },
  };
}
