import { jsonAnswer } from "@/adapters/http/answers.ts";
import { fieldsOf } from "@/adapters/http/body.ts";
import { definePortal, formatOf } from "@/adapters/http/page-state.ts";
import { addUp, listRoutes, tripRoute } from "@/domain/trips/mod.ts";
import { oneOnMap, severalOnMap } from "@/islands/trip-log/view.ts";

export const handler = definePortal.handlers({
  async GET({ url, state }) {
    const { deps, actor, t } = state;
    const { trip, imei, from, to } = fieldsOf(url.searchParams);
    if (trip) return jsonAnswer(await tripRoute(deps, actor, { id: trip }), t, oneOnMap);
    return jsonAnswer(await listRoutes(deps, actor, { imeis: imei, from, to }), t, (routes) => {
      const { trips, distanceM } = addUp(routes.map((route) => route.trip));
      const distance = formatOf(state).distance(distanceM);
      return severalOnMap(routes, `${t("TripCount", { count: trips })} · ${distance}`);
    });
  },
});
