import type { ReactElement } from "react";
import { asker } from "@/adapters/http/answers.ts";
import { inDialog, submitBooking } from "@/adapters/http/booking-page.ts";
import { formHandlers, type FormPage } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState, todayOf } from "@/adapters/http/page-state.ts";
import { LOCALES } from "@/adapters/i18n/mod.ts";
import { Badge } from "@/components/Badge.tsx";
import { NewBookingDialog } from "@/components/bookings/BookingDialogs.tsx";
import { CarName, SchedulePage } from "@/components/bookings/SchedulePage.tsx";
import { suggestedPeriod } from "@/components/bookings/suggested-period.ts";
import { periodFields, periodLabel } from "@/components/bookings/words.ts";
import { Field } from "@/components/forms/Field.tsx";
import { formOf, textOf } from "@/components/forms/form.ts";
import { FilterForm } from "@/components/forms/Forms.tsx";
import { withQuery } from "@/components/links.ts";
import { Table } from "@/components/Table.tsx";
import { byName } from "@/components/name-order.ts";
import { bookCar, findFreeCars, listBookableCars, listBookingDrivers } from "@/domain/bookings/mod.ts";
import type { Outcome, ValueOf } from "@/domain/kernel/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";

type Found = ValueOf<typeof findFreeCars>;

interface Data {
  typed: { startDate: string; endDate: string };
  found: Outcome<Found>;
  drivers: { id: string; name: string }[];
  bookable: Unit[];
}

export const handler = formHandlers<PortalState, Data>({
  title: "CarSchedule",
  async load({ state, url: { searchParams } }) {
    const { deps, actor } = state;
    const today = `${todayOf(state)}`;
    const now = { nowMs: deps.clock.nowMs(), timeZone: actor.timeZone };
    const atFirst = periodFields(suggestedPeriod({ from: today, to: today }, [], now), actor.timeZone);
    const typed = {
      startDate: searchParams.get("startDate") ?? atFirst.startDate,
      endDate: searchParams.get("endDate") ?? atFirst.endDate,
    };
    return {
      typed,
      found: await findFreeCars(deps, actor, typed),
      drivers: searchParams.has("dialog") ? await asker(state)(listBookingDrivers) : [],
      bookable: searchParams.has("dialog") ? await asker(state)(listBookableCars) : [],
    };
  },
  actions: { add: inDialog(submitBooking(bookCar, "NewBookingSuccessMsg")) },
});

export default definePortal.page<FormPage<Data>>(function FindFreeCar({ data, state, url }) {
  const { t, actor } = state;
  const { typed, found } = data.loaded;
  const search = found.ok ? formOf(t, periodFields(found.value, actor.timeZone)) : formOf(t, typed, found);
  return (
    <SchedulePage url={url} t={t}>
      <FilterForm form={search}>
        <Field name="startDate" type="datetime-local" label="BookingStart" />
        <Field name="endDate" type="datetime-local" label="BookingEnd" />
        <button class="button button-primary" type="submit">{t("Search")}</button>
      </FilterForm>
      {found.ok && <FreeCars {...data} found={found.value} state={state} url={url} />}
    </SchedulePage>
  );
});

function FreeCars(
  { found, loaded: { drivers, bookable }, form, state, url }: FormPage<Data> & {
    found: Found;
    state: PortalState;
    url: URL;
  },
): ReactElement {
  const { t, deps, language } = state;
  const format = formatOf(state);
  const inOrder = byName(LOCALES[language]);
  const cars = found.cars.toSorted((a, b) => Number(a.held) - Number(b.held) || inOrder(a.unit, b.unit));
  const imei = url.searchParams.get("id");
  // The chosen car stays in the form when someone else has just taken it.
  const chosen = textOf(form("add", { imei }), "imei");
  const free = cars.map(({ unit }) => unit);
  const isChosen = ({ tracker }: Unit): boolean => tracker.imei === chosen;
  const heading = t("FreeCarsIn", { period: periodLabel(state, found) });
  return (
    <>
      <h2>{heading}</h2>
      <div class="free-cars">
        <Table
          caption={heading}
          rows={cars}
          whenEmpty={t("NoFreeCars")}
          columns={[
            { heading: t("Vehicle"), cell: ({ unit }) => <CarName unit={unit} /> },
            {
              heading: t("CarFreeUntil"),
              cell: ({ freeUntilMs }) =>
                freeUntilMs === null ? "–" : format.moment(freeUntilMs, deps.clock.nowMs()),
            },
            {
              heading: t("Actions"),
              isActions: true,
              cell: ({ unit: { name, tracker }, held }) => (
                <>
                  {held && <Badge tone="caution">{t("CarHasHolder")}</Badge>}
                  <a
                    class="button"
                    href={withQuery(url, { dialog: "add", id: tracker.imei })}
                    aria-label={t("BookNamedCar", { name })}
                  >
                    {t("BookCar")}
                  </a>
                </>
              ),
            },
          ]}
        />
      </div>
      <NewBookingDialog
        {...{ form, drivers, state, url }}
        cars={free.some(isChosen) ? free : [...bookable.filter(isChosen), ...free]}
        imei={imei}
        period={found}
      />
    </>
  );
}
