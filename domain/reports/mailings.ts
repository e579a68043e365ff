// A user can have a report mailed to themselves. It is worked out as it is sent, with their access as it is then.
import { z } from "zod";
import { actorOfUser, findUser } from "@/domain/accounts/mod.ts";
import {
  commitInOrder,
  dateAt,
  type DayRange,
  enqueue,
  hasAccess,
  HOUR_MS,
  idInput,
  listValues,
  lowerCased,
  newId,
  operation,
  type Outbox,
  type Outcome,
  pageOf,
  pagingInput,
  put,
  refuse,
  remove,
  succeed,
  type UserActor,
  workOff,
  type Write,
} from "@/domain/kernel/mod.ts";
import { deliverMail, type Mail, type MailDeps } from "@/domain/notifications/mod.ts";
import {
  type Choice,
  choiceInput,
  NO_TRIP_CHOICE,
  REPORT_FORMATS,
  REPORT_IDS,
  type ReportFormat,
  type ReportId,
} from "./filter.ts";
import { resolveChoice, type Scope } from "./selection.ts";

export const MAILING_INTERVALS = ["week", "month"] as const;
export type MailingInterval = typeof MAILING_INTERVALS[number];

const MAX_MAILINGS = 20;

/** Late enough for the last evening's trips to have come in. */
const SENT_AT = "06:00";

const OUTBOX: Outbox = { name: "reportOutbox", longestRetryMs: HOUR_MS };

export interface Mailing {
  id: string;
  report: ReportId;
  every: MailingInterval;
  format: ReportFormat;
  choice: Choice;
  /** As they were named when it was made. */
  chosen: Scope["chosen"];
  /** It is sent on the morning of this day, and covers the week or month before. */
  nextDay: string;
}

interface Owner {
  accountId: string;
  userId: string;
}

type Due = Owner & Pick<Mailing, "id" | "nextDay">;

/** Words a mailing for one period, with its file if there is one. */
export type ComposeMail = (
  actor: UserActor,
  mailing: Mailing,
  range: DayRange,
) => Promise<Pick<Mail, "template" | "values" | "path" | "attachment">>;

const keys = {
  mailings: ({ accountId, userId }: Owner): Deno.KvKey => ["reportMailings", accountId, userId],
  mailing: (owner: Owner, id: string): Deno.KvKey => [...keys.mailings(owner), id],
};

export const addMailing = operation({
  access: "seeReports",
  input: choiceInput.extend({
    report: lowerCased(z.enum(REPORT_IDS)),
    every: lowerCased(z.enum(MAILING_INTERVALS)),
    format: lowerCased(z.enum(REPORT_FORMATS).default("pdf")),
  }),
  async run(
    { store, clock }: MailDeps,
    actor,
    { report, every, format, ...given },
  ): Promise<Outcome<Mailing>> {
    const choice = { ...given, ...report === "benefit" && NO_TRIP_CHOICE };
    const found = await resolveChoice(store, actor, choice, { evenIfLocked: true });
    if (!found.ok) return found;
    const others = await listValues<Mailing>(store, { prefix: keys.mailings(actor) });
    const sameAs = (one: Omit<Mailing, "id" | "chosen" | "nextDay">): string =>
      JSON.stringify([one.report, one.every, one.format, one.choice]);
    const same = others.find((other) => sameAs(other) === sameAs({ report, every, format, choice }));
    if (same) return succeed(same);
    if (others.length >= MAX_MAILINGS) return refuse("invalid", "TooManyMailings", { max: MAX_MAILINGS });
    const nextDay = `${startOfNext(every, dateAt(clock.nowMs(), actor.timeZone))}`;
    const mailing: Mailing = {
      id: newId(),
      report,
      every,
      format,
      choice,
      chosen: found.value.chosen,
      nextDay,
    };
    await commitInOrder(store, [{ writes: mailingWrites(actor, mailing) }]);
    return succeed(mailing);
  },
});

/** The actor's own, the soonest first. */
export const listMailings = operation({
  access: "seeReports",
  input: z.object(pagingInput),
  async run({ store }: MailDeps, actor, paging) {
    const mailings = await listValues<Mailing>(store, { prefix: keys.mailings(actor) });
    return succeed(pageOf(mailings.sort((a, b) => a.nextDay.localeCompare(b.nextDay)), paging));
  },
});

export const removeMailing = operation({
  access: "seeReports",
  input: z.object({ id: idInput }),
  async run({ store }: MailDeps, actor, { id }) {
    const { key, value } = await store.get(keys.mailing(actor, id));
    if (!value) return refuse("notFound", "ItemNotFound");
    await commitInOrder(store, [{ writes: [remove(key)] }]);
    return succeed(null);
  },
});

/** After a long stop each period that was missed is sent in turn. */
export function sendMailings(deps: MailDeps, stop: AbortSignal, compose: ComposeMail): Promise<void> {
  const { store } = deps;
  return workOff<Due>(deps, OUTBOX, {
    stop,
    async perform(due) {
      const entry = await store.get<Mailing>(keys.mailing(due, due.id));
      const mailing = entry.value;
      if (mailing?.nextDay !== due.nextDay) return;
      const [actor, user] = await Promise.all([actorOfUser(store, due), findUser(store, due)]);
      if (actor.kind !== "user" || !user.ok) {
        return await commitInOrder(store, [{ writes: [remove(entry.key)] }]);
      }

      const day = Temporal.PlainDate.from(mailing.nextDay);
      if (hasAccess(actor, "seeReports")) {
        const from = day.subtract(mailing.every === "week" ? { weeks: 1 } : { months: 1 });
        await deliverMail(deps, {
          ...await compose(actor, mailing, { from: `${from}`, to: `${day.subtract({ days: 1 })}` }),
          id: `${mailing.id}-${day}`,
          to: user.value.value.email,
          language: actor.language,
          subsiteId: actor.subsiteId,
        });
      }
      // It must not come back if it was removed while it was being sent.
      const writes = mailingWrites(actor, { ...mailing, nextDay: `${startOfNext(mailing.every, day)}` });
      await store.atomic().check(entry).mutate(...writes).commit();
    },
  });
}

function mailingWrites({ accountId, userId, timeZone }: UserActor, mailing: Mailing): Write[] {
  const { id, nextDay } = mailing;
  const dueMs =
    Temporal.PlainDate.from(nextDay).toZonedDateTime({ timeZone, plainTime: SENT_AT }).epochMilliseconds;
  const due: Due = { accountId, userId, id, nextDay };
  return [put(keys.mailing(due, id), mailing), enqueue(OUTBOX, [accountId, userId, id], due, dueMs)];
}

function startOfNext(every: MailingInterval, day: Temporal.PlainDate): Temporal.PlainDate {
  return every === "week" ? day.add({ days: 8 - day.dayOfWeek }) : day.with({ day: 1 }).add({ months: 1 });
}
