import type { ReactElement } from "react";
import { definePortal, formatOf, type PortalState, todayOf } from "@/adapters/http/page-state.ts";
import { STATUS_OF } from "@/adapters/http/status.ts";
import { LOCALES } from "@/adapters/i18n/mod.ts";
import { page } from "@/adapters/web/mod.ts";
import { CarName, SchedulePage } from "@/components/bookings/SchedulePage.tsx";
import { Field } from "@/components/forms/Field.tsx";
import { formOf } from "@/components/forms/form.ts";
import { FilterForm } from "@/components/forms/Forms.tsx";
import { Table } from "@/components/Table.tsx";
import { byName } from "@/components/name-order.ts";
import { type CarUse, readCarUse } from "@/domain/bookings/mod.ts";
import { HOUR_MS, type Outcome } from "@/domain/kernel/mod.ts";

const DAYS_AT_FIRST = 28;

interface Data {
  typed: Record<string, string>;
  cars: Outcome<CarUse[]>;
}

export const handler = definePortal.handlers<Data>({
  async GET({ state, url }) {
    state.title = state.t("CarSchedule");
    const today = todayOf(state);
    const { from = `${today.subtract({ days: DAYS_AT_FIRST - 1 })}`, to = `${today}`, search = "" } = Object
      .fromEntries(url.searchParams);
    const typed = { from, to, search };
    const cars = await readCarUse(state.deps, state.actor, { ...typed, limit: -1 });
    return page({ typed, cars }, { status: cars.ok ? undefined : STATUS_OF[cars.reason] });
  },
});

export default definePortal.page<Data>(function UseOfCars({ data: { typed, cars }, state, url }) {
  const { t } = state;
  return (
    <SchedulePage url={url} t={t}>
      <FilterForm form={formOf(t, typed, cars.ok ? undefined : cars)}>
        <Field name="from" type="date" label="From" />
        <Field name="to" type="date" label="To" />
        <Field name="search" type="search" label="SearchNamePlateImei" maxlength={30} />
        <button class="button button-primary" type="submit">{t("Show")}</button>
      </FilterForm>
      {cars.ok && <UseTable cars={cars.value} state={state} />}
    </SchedulePage>
  );
});

function UseTable({ cars, state }: { cars: CarUse[]; state: PortalState }): ReactElement {
  const { t, language } = state;
  const format = formatOf(state);
  const inOrder = byName(LOCALES[language]);
  const unlessNone = (amount: number, text = format.count(amount)): string => amount === 0 ? "–" : text;
  return (
    <div class="stack car-use">
      <Table
        caption={t("CarUse")}
        rows={cars.toSorted((a, b) => b.bookedMs - a.bookedMs || inOrder(a.unit, b.unit))}
        whenEmpty={t("NothingFound")}
        columns={[
          { heading: t("Vehicle"), cell: ({ unit }) => <CarName unit={unit} /> },
          {
            heading: t("BookedTime"),
            cell: ({ bookedMs, bookedShare }) =>
              bookedMs === 0 ? "–" : (
                <span class="car-share">
                  <progress value={bookedShare.toFixed(3)} aria-hidden="true" />
                  {format.hours(bookedMs / HOUR_MS)} <small>{format.percent(100 * bookedShare)}</small>
                </span>
              ),
          },
          { heading: t("Bookings"), cell: ({ bookings }) => unlessNone(bookings) },
          { heading: t("UnusedBookings"), cell: ({ unusedBookings }) => unlessNone(unusedBookings) },
          { heading: t("Trips"), cell: ({ trips }) => unlessNone(trips) },
          {
            heading: t("CarDrivenTime"),
            cell: ({ drivenMs }) => unlessNone(drivenMs, format.hours(drivenMs / HOUR_MS)),
          },
          {
            heading: t("Distance"),
            cell: ({ distanceM }) => unlessNone(distanceM, format.wholeDistance(distanceM)),
          },
        ]}
      />
      <small>{t("CarUseAdvice")}</small>
    </div>
  );
}
