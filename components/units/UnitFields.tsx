// A unit's details as a form, for adding one and for editing it.
import type { ReactElement } from "react";
import type { DistanceUnit } from "@/domain/kernel/mod.ts";
import type { MarkerColour, VehicleType } from "@/domain/units/mod.ts";
import { Checkbox, Choices } from "../forms/Checkbox.tsx";
import { Field, Select } from "../forms/Field.tsx";
import { textOf, useForm } from "../forms/form.ts";
import { WeeklyHoursField } from "../forms/WeeklyHoursField.tsx";
import { Icon } from "../Icon.tsx";
import { itemOptions, optionsOf } from "../options.ts";
import { Section } from "../Section.tsx";
import { TYPE_LABELS } from "../logbook/words.ts";
import { VEHICLE_ICONS } from "../unit-state.tsx";
import { COLOUR_LABELS, FUEL_LABELS, VEHICLE_LABELS } from "./labels.ts";
import type { UnitLists } from "./unit-form.ts";

const LIST_FIELDS = [
  ["departments", "departmentIds", "Departments"],
  ["tags", "tagIds", "Tags"],
  ["projects", "projectIds", "Projects"],
] as const;

/** What a new unit is asked for. */
export function MainFields({ distanceUnit }: { distanceUnit: DistanceUnit }): ReactElement {
  const { t } = useForm();
  return (
    <div class="columns">
      <Field name="name" label="Name" maxlength={50} />
      <Field
        name="registrationNumber"
        label="RegistrationNumberInFull"
        hint="PlateHint"
        maxlength={14}
        autocomplete="off"
      />
      <Select name="vehicleType" label="VehicleType" options={optionsOf(t, VEHICLE_LABELS)} />
      <Field
        name="odometerM"
        label="OdometerAtStart"
        hint="OdometerAtStartHint"
        values={{ unit: distanceUnit }}
        inputmode="decimal"
      />
      <Select name="fuel" label="Fuel" options={[["", t("NoneNeuter")], ...optionsOf(t, FUEL_LABELS)]} />
      <Field name="consumptionPer10Km" label="Consumption" hint="ConsumptionHint" inputmode="decimal" />
    </div>
  );
}

export function UnitFields(
  { lists, distanceUnit }: { lists: UnitLists; distanceUnit: DistanceUnit },
): ReactElement {
  const { t } = useForm();
  const usedLists = LIST_FIELDS.filter(([kind]) => lists[kind].length > 0);
  return (
    <>
      <Section heading={t("Vehicle")}>
        <MainFields distanceUnit={distanceUnit} />
        <div class="columns">
          <Field name="vehicleModel" label="MakeAndModel" maxlength={50} />
          <Field name="colour" label="Colour" maxlength={30} />
          <Field name="vin" label="Vin" maxlength={30} autocomplete="off" />
          <Field name="horsepower" label="Horsepower" inputmode="numeric" />
          <Field name="co2GramsPerKm" label="Co2Emission" inputmode="decimal" />
          <Field name="operatingHours" label="HoursAtStart" inputmode="decimal" />
          <Field name="inspectionMonths" label="InspectionPeriod" inputmode="numeric" />
          <Field name="nextInspection" label="NextInspection" type="date" />
        </div>
      </Section>
      <Section heading={t("Marker")} advice={t("MarkerAdvice")}>
        <MarkerFields />
      </Section>
      <Section heading={t("Use")} advice={t(usedLists.length > 0 ? "UseAdvice" : "NoListsAdvice")}>
        <div class="columns">
          <Select name="defaultTripType" label="DefaultTripType" options={optionsOf(t, TYPE_LABELS)} />
        </div>
        {usedLists.map(([kind, name, label]) => (
          <Choices key={name} name={name} label={label} type="checkbox" options={itemOptions(lists[kind])} />
        ))}
        <div>
          <Checkbox name="privateCar" hint="PrivateCarHint">{t("PrivateCar")}</Checkbox>
          <Checkbox name="hasWorkingHours">{t("HasWorkingHours")}</Checkbox>
          <div class="when-working-hours">
            <WeeklyHoursField name="workingHours" label="WorkingHours" />
          </div>
        </div>
      </Section>
      <Section heading={t("Installation")} advice={t("InstallationAdvice")}>
        <div class="columns">
          <Field name="trackerPlacement" label="TrackerPlacement" maxlength={100} />
          <Field name="obdPortType" label="ObdPortType" maxlength={50} />
          <Field name="obdPortPlacement" label="ObdPortPlacement" maxlength={100} />
        </div>
      </Section>
    </>
  );
}

export function MarkerFields(): ReactElement {
  const form = useForm();
  const { t } = form;
  const choice = (name: string, value: string, label: string, look: ReactElement): ReactElement => (
    <label key={value} title={label}>
      <input
        type="radio"
        name={name}
        value={value}
        checked={textOf(form, name) === value}
        aria-label={label}
      />
      {look}
    </label>
  );
  const byType = (name: string): ReactElement =>
    choice(name, "", t("AsItsType"), <span class="swatch-text">{t("AsItsType")}</span>);
  return (
    <>
      <fieldset class="swatches">
        <legend class="label">{t("MarkerIcon")}</legend>
        {byType("markerIcon")}
        {optionsOf(t, VEHICLE_LABELS).map(([type, label]) =>
          choice(
            "markerIcon",
            `${type}`,
            label,
            <span>
              <Icon of={VEHICLE_ICONS[type as VehicleType]} />
            </span>,
          )
        )}
      </fieldset>
      <fieldset class="swatches">
        <legend class="label">{t("MarkerColour")}</legend>
        {byType("markerColour")}
        {optionsOf(t, COLOUR_LABELS).map(([colour, label]) =>
          choice(
            "markerColour",
            `${colour}`,
            label,
            <span class={`swatch-colour in-${colour as MarkerColour}`} />,
          )
        )}
      </fieldset>
    </>
  );
}
