import { LOCALES, translator } from "@/adapters/i18n/mod.ts";
import { alarmPath, alarmText } from "@/components/alarms/words.ts";
import { formatFor } from "@/components/format.ts";
import { PATHS } from "@/components/links.ts";
import type { Alert } from "@/domain/alerts/mod.ts";
import { MINUTE_MS, type Point } from "@/domain/kernel/mod.ts";
import { coordinatesText } from "@/domain/places/mod.ts";

const MAX_SUMMARY_LINES = 10;

/** An alarm that the server learned of this much later says so. */
const LATE_MS = 10 * MINUTE_MS;

export interface AlertWords {
  title: string;
  lines: string[];
  path: string;
}

export function wordsOf(
  { kind, alarms, more, insteadOf, language, timeZone, distanceUnit, nowMs, hasLogin }: Alert,
): AlertWords {
  const t = translator(language);
  const format = formatFor({ locale: LOCALES[language], timeZone, distanceUnit });
  const note = insteadOf === null ? [] : [t("SmsNotSentTo", { name: insteadOf })];
  const [first] = alarms;
  if (!first) return { title: t("TestAlarm"), lines: [t("TestAlarmBody")], path: PATHS.alarms };

  if (kind === "summary") {
    const kinds = [
      ...Map.groupBy(alarms, (alarm) => `${alarm.bluetooth?.unitId ?? alarm.unitId} ${alarm.type}`).values(),
    ];
    const named = kinds.slice(0, MAX_SUMMARY_LINES);
    const lines = named.map((ofKind) => {
      const last = ofKind.at(-1) ?? first;
      const [alarm, time] = [alarmText(last, t, format), format.moment(last.atMs, nowMs)];
      return t("AlarmTimes", { count: ofKind.length, alarm, time });
    });
    const rest = alarms.length + more - named.flat().length;
    return {
      title: t("MoreAlarms", { count: alarms.length + more }),
      lines: [...lines, ...rest > 0 ? [t("AndOtherAlarms", { count: rest })] : [], ...note],
      path: PATHS.alarms,
    };
  }

  const text = alarmText(first, t, format);
  const { atMs, raisedAtMs, position, positionAtMs, address, type } = first;
  const time = format.moment(atMs, null);
  return {
    title: kind === "reminder" ? t("StillNotAcknowledged", { alarm: text }) : text,
    lines: [
      raisedAtMs - atMs > LATE_MS && type !== "silent" ? t("HappenedEarlier", { time }) : time,
      ...positionAtMs ? [`${t("LastKnownPosition")}, ${format.moment(positionAtMs, null)}:`] : [],
      ...position
        ? [address === coordinatesText(position) ? address : `${address} (${coordinatesText(position)})`]
        : [],
      ...position && !hasLogin ? [mapLink(position)] : [],
      ...note,
    ],
    path: alarmPath(first.id),
  };
}

function mapLink({ lat, lon }: Point): string {
  return `https://www.openstreetmap.org/?mlat=${lat.toFixed(5)}&mlon=${lon.toFixed(5)}&zoom=16`;
}
