// A feature's settings as fields, for a unit and for a profile. A zone's are zones.ROW.lat and so on.
import type { ReactElement } from "react";
import type { Fields } from "@/adapters/http/body.ts";
import { type Feature, FEATURE_DEFAULTS, type FeatureSettings, MAX_GEOZONES } from "@/domain/hardware/mod.ts";
import { Checkbox } from "../forms/Checkbox.tsx";
import { Field, Select } from "../forms/Field.tsx";
import { fieldId, problemAt, useForm } from "../forms/form.ts";
import { FieldProblem } from "../forms/Labelled.tsx";
import { optionsOf } from "../options.ts";

const ZONE_ROWS = Array.from({ length: MAX_GEOZONES }, (_, row) => row);
const ZONE_PARTS = ["lat", "lon", "radiusM", "reports"] as const;
const ZONE_EVENT_LABELS = { both: "EntryAndExit", exit: "ZoneExit", entry: "ZoneEntry" } as const;

export function FeatureFields({ feature, currency }: { feature: Feature; currency: string }): ReactElement {
  const { t } = useForm();
  switch (feature) {
    case "overspeeding":
      return (
        <div class="columns">
          <Field name="limitKmh" label="SpeedLimitKmh" inputmode="numeric" />
        </div>
      );
    case "ecoDriving":
      return (
        <div class="columns">
          <Field name="acceleration" label="HarshAcceleration" inputmode="decimal" />
          <Field name="braking" label="HarshBraking" inputmode="decimal" />
          <Field name="cornering" label="HarshCornering" inputmode="decimal" />
        </div>
      );
    case "geozones":
      return <ZoneFields />;
    case "privateSwitch":
      return (
        <div class="columns">
          <Select
            name="input"
            label="SwitchInput"
            options={[1, 2, 3].map((input) => [input, `DIN${input}`])}
          />
        </div>
      );
    case "carBenefit":
      return (
        <>
          <div class="columns">
            <Field name="listPrice" label="ListPrice" values={{ currency }} inputmode="decimal" />
            <Field name="extrasPrice" label="ExtrasPrice" values={{ currency }} inputmode="decimal" />
            <Field
              name="yearlyVehicleTax"
              label="YearlyVehicleTax"
              values={{ currency }}
              inputmode="decimal"
            />
            <Field name="firstRegistered" label="FirstRegistered" type="date" />
          </div>
          <Checkbox name="employerPaysFuel">{t("EmployerPaysFuel")}</Checkbox>
        </>
      );
  }
}

function ZoneFields(): ReactElement {
  const form = useForm();
  return (
    <div class="stack" id={fieldId(form, "zones")}>
      {ZONE_ROWS.map((row) => (
        <fieldset key={row} class="zone-fields">
          <legend>{form.t("ZoneNumber", { number: row + 1 })}</legend>
          <Field name={`zones.${row}.lat`} label="Latitude" placeholder="59.32932" inputmode="decimal" />
          <Field name={`zones.${row}.lon`} label="Longitude" placeholder="18.06858" />
          <Field name={`zones.${row}.radiusM`} label="RadiusM" placeholder="500" inputmode="numeric" />
          <Select
            name={`zones.${row}.reports`}
            label="ZoneReports"
            options={optionsOf(form.t, ZONE_EVENT_LABELS)}
          />
        </fieldset>
      ))}
      <FieldProblem text={problemAt(form, "zones")} />
    </div>
  );
}

export function featureValues({ geozones, ...others }: FeatureSettings): object {
  const zones = geozones?.zones.flatMap((zone, row) =>
    ZONE_PARTS.map((part) => [`zones.${row}.${part}`, zone[part]])
  );
  return Object.assign({}, FEATURE_DEFAULTS, ...Object.values(others), Object.fromEntries(zones ?? []));
}

/** A row with no number in it is no zone. */
export function featureInput(fields: Fields): Fields {
  const zones = ZONE_ROWS
    .map((row) => Object.fromEntries(ZONE_PARTS.map((part) => [part, fields[`zones.${row}.${part}`]])))
    .filter(({ lat, lon, radiusM }) => [lat, lon, radiusM].join("").trim() !== "");
  return { ...fields, zones };
}
