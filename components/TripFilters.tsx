import type { ReactElement } from "react";
import type { MessageKey, Translate } from "@/adapters/i18n/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { Chip } from "./Chip.tsx";
import { Choices } from "./forms/Checkbox.tsx";
import { Field } from "./forms/Field.tsx";
import { fieldId, type Form } from "./forms/form.ts";
import { FilterForm } from "./forms/Forms.tsx";
import { Icon } from "./Icon.tsx";
import { chevronDownIcon } from "./icons.ts";
import { PATHS, withQuery } from "./links.ts";
import { unitOptions } from "./options.ts";

interface TripFiltersProps {
  form: Form;
  units: Unit[];
  chosenImeis: string[];
  today: Temporal.PlainDate;
  t: Translate;
}

export function TripFilters(
  { form, units, chosenImeis, today, t }: TripFiltersProps,
): ReactElement {
  const chosen = units.filter(({ tracker }) => chosenImeis.includes(tracker.imei));
  const summary = chosen.length > 1
    ? t("UnitCount", { count: chosen.length })
    : chosen[0]?.name ?? t("AllUnits");
  return (
    <FilterForm form={form}>
      {units.length > 1 && (
        <div class="field filters-units">
          <span class="label" id="units-label">{t("Units")}</span>
          <details class="dropdown" name="dropdown">
            <summary class="select" id={fieldId(form, "imeis")} aria-describedby="units-label">
              <span>{summary}</span>
              <Icon of={chevronDownIcon} />
            </summary>
            <div class="dropdown-panel">
              <Choices name="imei" label="Units" type="checkbox" options={unitOptions(units)} />
              <div class="actions">
                <button class="button button-primary" type="submit">{t("Show")}</button>
                <a
                  class="button"
                  href={withQuery(PATHS.tripLog, { from: `${form.values.from}`, to: `${form.values.to}` })}
                >
                  {t("AllUnits")}
                </a>
              </div>
            </div>
          </details>
        </div>
      )}
      <Field name="from" type="date" label="From" />
      <Field name="to" type="date" label="To" />
      <button class="button button-primary" type="submit">{t("Show")}</button>
      <div class="chips">
        {periodsAround(today).map(([label, from, to]) => (
          <Chip
            key={label}
            to={withQuery(PATHS.tripLog, { imei: chosenImeis, from, to })}
            current={from === form.values.from && to === form.values.to}
          >
            {t(label)}
          </Chip>
        ))}
      </div>
    </FilterForm>
  );
}

function periodsAround(today: Temporal.PlainDate): [MessageKey, string, string][] {
  const firstOfMonth = today.with({ day: 1 });
  return [
    ["Today", `${today}`, `${today}`],
    ["SevenDays", `${today.subtract({ days: 6 })}`, `${today}`],
    ["ThisMonth", `${firstOfMonth}`, `${today}`],
    ["LastMonth", `${firstOfMonth.subtract({ months: 1 })}`, `${firstOfMonth.subtract({ days: 1 })}`],
  ];
}
