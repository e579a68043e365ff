// What the car schedule's routes share.
import type { Deps } from "@/adapters/server/deps.ts";
import { searchOf } from "@/components/forms/SearchForm.tsx";
import { PATHS, withQuery } from "@/components/links.ts";
import type { NoticeKey } from "@/components/notices.ts";
import { readWeekSchedule, type SavedBooking, type Schedule } from "@/domain/bookings/mod.ts";
import { type Actor, dateAt, dayInput, type Outcome, type ProblemKey } from "@/domain/kernel/mod.ts";
import type { Fields } from "./body.ts";
import { type Action, submitThen } from "./form-page.ts";
import type { PortalState } from "./page-state.ts";

/** All that an open dialog adds to the page's address. */
export const NO_DIALOG = { dialog: null, id: null, car: null, first: null, last: null };

const GONE: ProblemKey[] = ["BookingNotFound", "UnitNotFound", "NoAccessToTracker", "TrackerLockedBy"];

/** The week that the address asks for. */
export function readWeek({ deps, actor }: PortalState, url: URL): Promise<Outcome<Schedule>> {
  const search = searchOf(url);
  return readWeekSchedule(deps, actor, { weekDay: dayInUrl(url, "week"), search, withLent: !search });
}

/** A day that cannot be read counts as left out. */
export function dayInUrl({ searchParams }: URL, name: string): string | undefined {
  return dayInput.safeParse(searchParams.get(name)).data;
}

/** A booking or a car can be taken away while its dialog is open. The dialog then says so, and not the error page. */
export function inDialog(action: Action<PortalState>): Action<PortalState> {
  return async (ctx, fields) => {
    const outcome = await action(ctx, fields);
    const isGone = !outcome.ok && outcome.problems.some(({ key }) => GONE.includes(key));
    return isGone ? { ...outcome, reason: "invalid" } : outcome;
  };
}

/** Goes on to the week or the month in which the booking starts, and tells of a time that was corrected. */
export function submitBooking(
  operation: (deps: Deps, actor: Actor, input: Fields) => Promise<Outcome<SavedBooking>>,
  notice: NoticeKey,
): Action<PortalState> {
  return submitThen<PortalState, SavedBooking>(
    operation,
    ({ fromMs, corrections }, { url, state }) => {
      const week = `${dateAt(fromMs, state.actor.timeZone)}`;
      const month = url.searchParams.has("month") ? week.slice(0, 7) : null;
      const view = url.pathname === PATHS.carSchedule ? url : PATHS.carSchedule;
      return withQuery(view, { ...NO_DIALOG, week, month, notice: corrections.at(-1) ?? notice });
    },
    (fields) => ({ ...fields, mayRepeat: true }),
  );
}
