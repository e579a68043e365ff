import type { ReactElement } from "react";
import type { FormPage } from "@/adapters/http/form-page.ts";
import type { PortalState } from "@/adapters/http/page-state.ts";
import { type ListedBooking, MAX_BOOKING_PURPOSE_LENGTH } from "@/domain/bookings/mod.ts";
import type { Period } from "@/domain/kernel/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { FormDialog, InfoDialog } from "../Dialog.tsx";
import { Facts } from "../Facts.tsx";
import { Field, Select } from "../forms/Field.tsx";
import { ActionProblems, PostForm } from "../forms/Forms.tsx";
import { Icon } from "../Icon.tsx";
import { removeIcon } from "../icons.ts";
import { withQuery } from "../links.ts";
import { itemOptions } from "../options.ts";
import { unitOptions } from "../TripFilters.tsx";
import { periodFields, periodLabel } from "./words.ts";

interface DialogProps {
  form: FormPage<unknown>["form"];
  /** Those to choose among, in order. */
  cars: Unit[];
  drivers: { id: string; name: string }[];
  state: PortalState;
  url: URL;
}

export function NewBookingDialog(
  { imei, period, ...props }: DialogProps & { imei: string | null; period: Period },
): ReactElement {
  const { form, cars, state: { t, actor }, url } = props;
  const chosen = imei ?? (cars.length === 1 ? cars[0]?.tracker.imei : "");
  const values = { imei: chosen, ...periodFields(period, actor.timeZone), driverId: actor.userId };
  return (
    <FormDialog form={form("add", values)} url={url} heading={t("NewBooking")} submit="BookCar">
      <BookingFields {...props} startsAtPurpose={Boolean(chosen)} />
    </FormDialog>
  );
}

/** A form for one who may change it, and else its facts. */
export function BookingDialogs(
  { booking, ...props }: DialogProps & { booking: ListedBooking },
): ReactElement {
  const { form, cars, state, url } = props;
  const { t, actor } = state;
  const { id, unit, purpose, driverId } = booking;
  const edit = form("edit", {
    imei: unit.tracker.imei,
    ...periodFields(booking, actor.timeZone),
    purpose,
    driverId,
  });
  // A refusal for a stale copy tells what the booking is now, so sending the form again is a choice.
  const copy = { id, version: String(booking.version) };
  return (
    <>
      {booking.editable
        ? (
          <FormDialog form={edit} url={url} heading={t("EditBooking")} submit="Save" hidden={copy}>
            <BookingFields
              {...props}
              cars={cars.some(({ unitId }) => unitId === unit.unitId) ? cars : [unit, ...cars]}
            />
            <a class="button booking-remove" href={withQuery(url, { dialog: "remove" })}>
              <Icon of={removeIcon} />
              {t("Remove")}
            </a>
          </FormDialog>
        )
        : (
          <InfoDialog name="edit" url={url} heading={t("Booking")} t={t}>
            <ActionProblems form={form} actions={["edit", "end"]} />
            <BookingFacts booking={booking} state={state} />
            {booking.endable && (
              <PostForm form={{ ...form("end"), problems: [] }} submit="EndBookingNow" hidden={copy}>
                <small>{t("EndBookingAdvice")}</small>
              </PostForm>
            )}
          </InfoDialog>
        )}
      <FormDialog
        form={form("remove")}
        url={url}
        heading={t("RemoveBookingQuestion")}
        submit="Remove"
        hidden={copy}
        danger
      >
        <BookingFacts booking={booking} state={state} />
      </FormDialog>
    </>
  );
}

function BookingFields(
  { cars, drivers, startsAtPurpose, state: { t, actor } }: DialogProps & { startsAtPurpose?: boolean },
): ReactElement {
  const none = ["", ""] as const;
  return (
    <div class="booking-fields">
      <Select
        name="imei"
        label="Vehicle"
        options={[...cars.length > 1 ? [none] : [], ...unitOptions(cars)]}
      />
      <Field name="startDate" type="datetime-local" label="BookingStart" />
      <Field name="endDate" type="datetime-local" label="BookingEnd" />
      <Field
        name="purpose"
        label="Purpose"
        hint="BookingPurposeHint"
        maxlength={MAX_BOOKING_PURPOSE_LENGTH}
        autofocus={startsAtPurpose}
      />
      {actor.administrator
        ? <Select name="driverId" label="Driver" options={[none, ...itemOptions(drivers)]} />
        : <Facts facts={[[t("Driver"), actor.name]]} />}
    </div>
  );
}

function BookingFacts({ booking, state }: { booking: ListedBooking; state: PortalState }): ReactElement {
  const { t } = state;
  return (
    <div class="booking-facts">
      <Facts
        facts={[
          [t("Vehicle"), unitOptions([booking.unit])[0]?.[1]],
          [t("When"), periodLabel(state, booking)],
          [t("Driver"), booking.driverName],
          [t("Purpose"), booking.purpose],
        ]}
      />
    </div>
  );
}
