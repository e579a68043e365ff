// What the logbook's pages say of a trip.
import type { MessageKey, Translate } from "@/adapters/i18n/mod.ts";
import type { LoggedTrip, UnitUnexplained } from "@/domain/trips/mod.ts";
import type { Format } from "../format.ts";
import { PATHS, withQuery } from "../links.ts";

export const TYPE_LABELS = { business: "Business", private: "Private", other: "Other" } as const;

const DECIDER_LABELS: Record<NonNullable<LoggedTrip["decidedBy"]>["kind"], MessageKey> = {
  person: "DecidedByPerson",
  holiday: "Holiday",
  lent: "LentOut",
  privateSwitch: "DecidedBySwitch",
  rule: "DecidedByRule",
  personalRule: "DecidedByPersonalRule",
  commuting: "RuleCommuting",
  workingHours: "WorkingHours",
  default: "DecidedByDefault",
};

export function deciderText({ decidedBy }: Pick<LoggedTrip, "decidedBy">, t: Translate): string | null {
  if (decidedBy?.kind !== "rule") return decidedBy && t(DECIDER_LABELS[decidedBy.kind]);
  return decidedBy.name ? t("DecidedByRule", { name: decidedBy.name }) : t("DecidedByPersonalRule");
}

export function typeText({ type, kind }: Pick<LoggedTrip, "type" | "kind">, t: Translate): string {
  return kind ? `${t("Other")}: ${kind.name}` : t(TYPE_LABELS[type]);
}

export function wayText({ places }: Pick<LoggedTrip, "places">, t: Translate): string {
  return places ? `${places.startAddress.text} → ${places.stopAddress.text}` : t("PlacesHidden");
}

export function timesText({ startMs, stopMs, ongoing }: LoggedTrip, format: Format): string {
  return `${format.moment(startMs, null)}–${ongoing ? "" : format.time(stopMs)}`;
}

export function odometerText(trip: Pick<LoggedTrip, "odometerStartM" | "distanceM">, format: Format): string {
  return `${format.odometer(trip.odometerStartM)}–${format.odometer(trip.odometerStartM + trip.distanceM)}`;
}

/** What sets it apart from a trip as the tracker reported it. */
export function marksOf({ origin, shape, attested, routeDeleted }: LoggedTrip, t: Translate): string[] {
  const keys: (MessageKey | false)[] = [
    origin === "hand" && "AddedByHand",
    origin === "import" && "ImportedTrip",
    shape === "merged" && "Merged",
    shape === "split" && "WasSplit",
    typeof attested?.deviationM === "number" && "Deviation",
    routeDeleted && "RouteDeleted",
  ];
  return keys.flatMap((key) => key ? t(key) : []);
}

export function unexplainedText(
  { unit, atMs, distanceM }: UnitUnexplained,
  format: Format,
  t: Translate,
): string {
  return t(distanceM > 0 ? "UnexplainedMore" : "UnexplainedLess", {
    unit: unit.name,
    distance: format.distance(Math.abs(distanceM)),
    at: format.moment(atMs, null),
  });
}

/** Joined by hand, since a list makes one for each row. */
export function tripPath(id: string, back?: string): string {
  return `${PATHS.trip}?trip=${encodeURIComponent(id)}${back ? `&back=${encodeURIComponent(back)}` : ""}`;
}

export function odometerPath({ tracker }: UnitUnexplained["unit"]): string {
  return withQuery(`${PATHS.unit}/odometer`, { imei: tracker.imei });
}
