import type { ReactElement } from "react";
import { formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import type { MessageKey } from "@/adapters/i18n/mod.ts";
import type { ScoredTrip } from "@/domain/reports/mod.ts";
import type { LoggedTrip } from "@/domain/trips/mod.ts";
import { Facts } from "../Facts.tsx";
import { Notice } from "../Notice.tsx";
import { deciderText, odometerText, typeText } from "./words.ts";

const DRIVER_SOURCES: Record<NonNullable<LoggedTrip["driverBy"]>, MessageKey> = {
  person: "DriverWasNamed",
  tag: "DriverTag",
  checkIn: "CheckedIn",
  booking: "Booking",
  holder: "Holder",
};

interface TripProps {
  trip: ScoredTrip;
  state: PortalState;
}

/** What was measured, and why the trip has its type and driver. */
export function TripFacts({ trip, state, withDetails }: TripProps & { withDetails: boolean }): ReactElement {
  const { t } = state;
  const format = formatOf(state);
  const { places, origin, distanceM, measuredM } = trip;
  const explained = (value: string, why: string | null): ReactElement => (
    <>{value} {why && <small>{why}</small>}</>
  );
  const source = origin === "hand"
    ? "TypedByHand"
    : trip.distanceSource === "gps"
    ? "MeasuredByGps"
    : "MeasuredByOdometer";
  const measured = distanceM === measuredM
    ? t(source)
    : t("ScaledFrom", { distance: format.distance(measuredM) });
  const original = (shown: string | undefined, was: string | undefined): string | null =>
    was && was !== shown ? was : null;
  return (
    <Facts
      facts={[
        [t("Distance"), explained(format.distance(distanceM), measured)],
        [t("Odometer"), odometerText(trip, format)],
        [t("TripType"), explained(typeText(trip, t), deciderText(trip, t))],
        [
          t("Driver"),
          explained(trip.driverName ?? t("NoDriver"), trip.driverBy && t(DRIVER_SOURCES[trip.driverBy])),
        ],
        [t("TripEcoScore"), trip.ecoScore === null ? null : `${trip.ecoScore} / 100`],
        [t("MeasuredStart"), original(places?.startAddress.text, places?.measuredStart)],
        [t("MeasuredStop"), original(places?.stopAddress.text, places?.measuredStop)],
        [t("Purpose"), withDetails ? trip.purpose : null],
        [t("Visited"), withDetails ? trip.visited : null],
        [t("Project"), withDetails ? trip.project?.name : null],
        [t("Note"), withDetails ? trip.note : null],
      ]}
    />
  );
}

export function TripNotices({ trip, state }: TripProps): ReactElement {
  const { t } = state;
  const format = formatOf(state);
  const { attested, gapBefore } = trip;
  const deviationM = attested?.deviationM ?? null;
  const notes = [
    attested && t("TripIsAttested"),
    attested?.laterStartAddress && t("LaterStartAddress", { address: attested.laterStartAddress }),
    attested?.laterStopAddress && t("LaterStopAddress", { address: attested.laterStopAddress }),
    trip.confidential && t(trip.driverId === state.actor.userId ? "OnlyYouSeeTrip" : "OnlyDriverSeesTrip"),
    trip.routeDeleted && t("RouteDeletedAdvice"),
    trip.replacesManual && t("ReplacesManual"),
    gapBefore &&
    `${t("GapOf", { unit: trip.unit.name, distance: format.distance(gapBefore.distanceM) })} ${
      gapBefore.note ?? ""
    }`,
  ].filter(Boolean);
  return (
    <>
      {notes.length > 0 && <Notice kind="info">{notes.map((note) => <p key={note}>{note}</p>)}</Notice>}
      {deviationM !== null && (
        <Notice kind="warning">
          {t("DeviationAdvice", { distance: format.distance(trip.measuredM + deviationM) })}
        </Notice>
      )}
    </>
  );
}
