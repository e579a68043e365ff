import { jsonAnswer } from "@/adapters/http/answers.ts";
import { readWeek } from "@/adapters/http/booking-page.ts";
import { definePortal } from "@/adapters/http/page-state.ts";
import { weekView } from "@/components/bookings/week-view.ts";
import { scheduleVersion } from "@/domain/bookings/mod.ts";

/** The week for an open calendar, or null if it has that version already. */
export const handler = definePortal.handlers({
  async GET({ state, url }) {
    const version = await scheduleVersion(state.deps, state.actor);
    if (version === url.searchParams.get("seen")) return Response.json(null);
    return jsonAnswer(await readWeek(state, url), state.t, (week) => weekView(state, url, week, version));
  },
});
