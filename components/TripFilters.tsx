import type { ReactElement } from "react";
import type { MessageKey, Translate } from "@/adapters/i18n/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { Checkbox } from "./forms/Checkbox.tsx";
import { Field } from "./forms/Field.tsx";
import { fieldId, type Form } from "./forms/form.ts";
import { Icon } from "./Icon.tsx";
import { chevronDownIcon } from "./icons.ts";
import { PATHS, withQuery } from "./links.ts";

interface TripFiltersProps {
  form: Form;
  units: Unit[];
  chosenImeis: string[];
  today: Temporal.PlainDate;
  t: Translate;
}

export function TripFilters({ form, units, chosenImeis, today, t }: TripFiltersProps): ReactElement {
  const chosen = units.filter(({ tracker }) => chosenImeis.includes(tracker.imei));
  const summary = chosen.length > 1
    ? t("UnitCount", { count: chosen.length })
    : chosen[0]?.name ?? t("AllUnits");
  return (
    <form class="filters" method="get" action={PATHS.tripLog}>
      {units.length > 1 && (
        <div class="field filters-units">
          <span class="label" id="units-label">{t("Units")}</span>
          <details class="dropdown" name="dropdown">
            <summary class="select" id={fieldId("imeis")} aria-describedby="units-label">
              <span>{summary}</span>
              <Icon of={chevronDownIcon} />
            </summary>
            <div class="dropdown-panel">
              <div class="dropdown-scroll" role="group" aria-labelledby="units-label">
                {units.map(({ name, registrationNumber, tracker }) => (
                  <Checkbox key={tracker.imei} form={form} name="imei" value={tracker.imei}>
                    {name} {registrationNumber && <small>{registrationNumber}</small>}
                  </Checkbox>
                ))}
              </div>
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
      <Field form={form} name="from" type="date" label={t("From")} />
      <Field form={form} name="to" type="date" label={t("To")} />
      <button class="button button-primary" type="submit">{t("Show")}</button>
      <div class="chips">
        {periodsAround(today).map(([label, from, to]) => (
          <a
            key={label}
            class="chip"
            href={withQuery(PATHS.tripLog, { imei: chosenImeis, from, to })}
            aria-current={from === form.values.from && to === form.values.to ? "true" : undefined}
          >
            {t(label)}
          </a>
        ))}
      </div>
    </form>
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
