import { formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { type Language, LOCALES } from "@/adapters/i18n/mod.ts";
import { dateAt, type Period } from "@/domain/kernel/mod.ts";
import { momentAsTyped } from "../forms/moment-field.ts";

/** `Intl` formats are slow to make. */
const dayFormats = new Map<Language, Intl.DateTimeFormat>();

/** "Mon 9 Mar", for a day that is given as `YYYY-MM-DD`. */
export function dayLabel(day: string, language: Language): string {
  const format = dayFormats.get(language) ??
    new Intl.DateTimeFormat(LOCALES[language], {
      weekday: "short",
      day: "numeric",
      month: "short",
      timeZone: "UTC",
    });
  dayFormats.set(language, format);
  return format.format(Date.parse(day));
}

export function periodLabel(state: PortalState, { fromMs, untilMs }: Period): string {
  const format = formatOf(state);
  const [first, last] = [fromMs, untilMs].map((atMs) => format.date(`${dateAt(atMs, state.actor.timeZone)}`));
  const end = first === last ? `–${format.time(untilMs)}` : ` – ${last} ${format.time(untilMs)}`;
  return `${first} ${format.time(fromMs)}${end}`;
}

/** As the form's two fields take it. */
export function periodFields(
  { fromMs, untilMs }: Period,
  timeZone: string,
): { startDate: string; endDate: string } {
  return { startDate: momentAsTyped(fromMs, timeZone), endDate: momentAsTyped(untilMs, timeZone) };
}
