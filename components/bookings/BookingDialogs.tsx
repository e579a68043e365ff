import type { ReactElement } from "react";
import type { FormPage } from "@/adapters/http/form-page.ts";
import type { PortalState } from "@/adapters/http/page-state.ts";
import { isHeldByOther, type ListedBooking, MAX_BOOKING_PURPOSE_LENGTH } from "@/domain/bookings/mod.ts";
import type { Period } from "@/domain/kernel/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { FormDialog, InfoDialog } from "../Dialog.tsx";
import { Facts } from "../Facts.tsx";
import { Field, Select } from "../forms/Field.tsx";
import { type Form, textOf, useForm } from "../forms/form.ts";
import { ActionProblems, PostForm } from "../forms/Forms.tsx";
import { Icon } from "../Icon.tsx";
import { removeIcon } from "../icons.ts";
import { withQuery } from "../links.ts";
import { Notice } from "../Notice.tsx";
import { itemOptions, unitOptions } from "../options.ts";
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
  if (cars.length === 0) {
    return <DeadEndDialog name="add" heading={t("NoCarsToBook")} text={t("NoCarsToBookAdvice")} {...props} />;
  }
  return (
    <FormDialog form={form("add", values)} url={url} heading={t("NewBooking")} submit="BookCar">
      <BookingFields {...props} period={period} startsAtPurpose={Boolean(chosen)} />
    </FormDialog>
  );
}

/** A form for one who may change it, and else its facts. */
export function BookingDialogs(
  { booking, ...props }: DialogProps & { booking: ListedBooking },
): ReactElement {
  const { form, cars, state, url } = props;
  const { t, actor } = state;
  const { unit, purpose, driverId } = booking;
  const edit = form("edit", {
    imei: unit.tracker.imei,
    ...periodFields(booking, actor.timeZone),
    purpose,
    driverId,
  });
  const fields = (
    <BookingFields
      {...props}
      period={booking}
      cars={cars.some(({ unitId }) => unitId === unit.unitId) ? cars : [unit, ...cars]}
    />
  );
  const removeLink = booking.removable && (
    <a class="button booking-remove" href={withQuery(url, { dialog: "remove" })}>
      <Icon of={removeIcon} />
      {t("Remove")}
    </a>
  );
  const isRemoving = url.searchParams.get("dialog") === "remove";
  if (isRemoving && booking.removable) {
    return (
      <FormDialog
        form={form("remove")}
        url={url}
        heading={t("RemoveBookingQuestion")}
        submit="Remove"
        hidden={copyIn(form("remove"), booking)}
        danger
      >
        <BookingFacts booking={booking} state={state} />
      </FormDialog>
    );
  }
  if (booking.editable) {
    return (
      <FormDialog
        form={edit}
        url={url}
        heading={t("EditBooking")}
        submit="Save"
        hidden={copyIn(edit, booking)}
      >
        {fields}
        {removeLink}
      </FormDialog>
    );
  }
  return (
    <InfoDialog name={isRemoving ? "remove" : "edit"} url={url} heading={t("Booking")} readFirst t={t}>
      <ActionProblems form={form} actions={["edit", "remove", "end"]} />
      {edit.problems.length > 0
        ? <PostForm form={{ ...edit, problems: [] }} readOnly>{fields}</PostForm>
        : <BookingFacts booking={booking} state={state} />}
      {booking.needsCheckIn && booking.untilMs > state.deps.clock.nowMs() && (
        <Notice kind="info">{t("BookingNeedsCheckIn")}</Notice>
      )}
      {removeLink}
      {booking.endable && (
        <PostForm
          form={{ ...form("end"), problems: [] }}
          submit="EndBookingNow"
          hidden={copyIn(form("end"), booking)}
        >
          <small>{t("EndBookingAdvice")}</small>
        </PostForm>
      )}
    </InfoDialog>
  );
}

/** In place of a dialog that has nothing to offer. */
export function DeadEndDialog(
  { name, heading, text, url, state: { t } }: {
    name: string;
    heading: string;
    text: string;
    url: URL;
    state: PortalState;
  },
): ReactElement {
  return (
    <InfoDialog name={name} url={url} heading={heading} t={t}>
      <Notice kind="warning">{text}</Notice>
      <div class="actions dialog-actions">
        <a class="button" href={withQuery(url, { dialog: null, id: null })}>{t("BackToSchedule")}</a>
      </div>
    </InfoDialog>
  );
}

/** A refused form keeps its version, until it has been told what the booking is now. Sending it again is then a choice. */
function copyIn(form: Form, { id, version }: ListedBooking): { id: string; version: string } {
  const wasTold = form.problems.some(({ key }) => key === "BookingChangedMeanwhile");
  return { id, version: (!wasTold && textOf(form, "version")) || String(version) };
}

function BookingFields(
  { cars, drivers, period, startsAtPurpose, state: { t, actor } }: DialogProps & {
    period: Period;
    startsAtPurpose?: boolean;
  },
): ReactElement {
  const none = ["", ""] as const;
  const chosen = textOf(useForm(), "imei");
  // A browser takes the first option when the chosen one is missing.
  const isSettled = cars.length === 1 && cars[0]?.tracker.imei === chosen;
  const heldImeis = new Set(
    cars.filter((unit) => isHeldByOther(actor, unit, period)).map(({ tracker }) => tracker.imei),
  );
  const options = unitOptions(cars).map(([imei, name]) =>
    [imei, heldImeis.has(String(imei)) ? `${name} · ${t("CarHasHolder")}` : name] as const
  );
  return (
    <div class="booking-fields">
      <Select
        name="imei"
        label="Vehicle"
        hint={heldImeis.size > 0 ? "HeldCarsHint" : undefined}
        options={isSettled ? options : [none, ...options]}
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
