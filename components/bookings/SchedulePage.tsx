import type { ReactElement, ReactNode } from "react";
import type { Translate } from "@/adapters/i18n/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { Icon } from "../Icon.tsx";
import { Stylesheet } from "../Stylesheet.tsx";
import { backIcon, nextIcon } from "../icons.ts";
import { PATHS } from "../links.ts";
import { Tabs } from "../Tabs.tsx";

/** The frame of the pages that share the car schedule's entry in the menu. */
export function SchedulePage(
  { url, t, children }: { url: URL; t: Translate; children: ReactNode },
): ReactElement {
  return (
    <div class="page">
      <Stylesheet of="bookings" />
      <Tabs
        label={t("CarSchedule")}
        url={url}
        tabs={[
          [PATHS.carSchedule, t("BookingWeek")],
          [PATHS.freeCars, t("FindFreeCar")],
          [PATHS.carUse, t("CarUse")],
        ]}
      />
      {children}
    </div>
  );
}

/** The link has the focus again on the page that it leads to. */
export function StepLink(
  { id, to, rel, label }: { id: string; to: string; rel: "prev" | "next"; label: string },
): ReactElement {
  return (
    <a
      class="button schedule-step"
      id={id}
      href={`${to}#${id}`}
      rel={rel}
      aria-label={label}
      title={label}
    >
      <Icon of={rel === "prev" ? backIcon : nextIcon} />
    </a>
  );
}

export function CarName({ unit: { name, registrationNumber, vehicleModel } }: { unit: Unit }): ReactElement {
  return (
    <>
      {name} {registrationNumber && <span class="plate">{registrationNumber}</span>}
      {vehicleModel && <small>{vehicleModel}</small>}
    </>
  );
}
