import type { ReactElement } from "react";
import { type PortalState, todayOf } from "@/adapters/http/page-state.ts";
import type { ReportPageData } from "@/adapters/http/report-page.ts";
import type { MessageKey } from "@/adapters/i18n/mod.ts";
import { TYPE_FILTER_LABELS } from "@/adapters/reports/catalogue.ts";
import { FILTER_NAMES, GROUP_LABELS } from "@/adapters/reports/parts.ts";
import { GROUPINGS } from "@/domain/reports/mod.ts";
import { Chip } from "../Chip.tsx";
import { Choices } from "../forms/Checkbox.tsx";
import { Field, type Options, Select } from "../forms/Field.tsx";
import { useForm } from "../forms/form.ts";
import { FilterForm } from "../forms/Forms.tsx";
import { Icon } from "../Icon.tsx";
import { chevronDownIcon } from "../icons.ts";
import { optionsOf } from "../options.ts";
import { filterUrl } from "./ReportsFrame.tsx";

export function ReportFilters(
  { data: { filterForm: form, options, listed, report }, state, url }: {
    data: ReportPageData;
    state: PortalState;
    url: URL;
  },
): ReactElement {
  const { t } = state;
  const groups: Options = [
    ["", t("GroupAutomatically")],
    ...GROUPINGS.map((group) => [group, t(GROUP_LABELS[group].one)] as const),
  ];
  const all: [name: string, label: MessageKey, options: Options][] = [
    ["driver_id", "Drivers", options.driver_id],
    ["department_id", "Departments", options.department_id],
    ["tag_id", "Tags", options.tag_id],
    ["project_id", "Projects", options.project_id],
    ["type", "TripType", optionsOf(t, TYPE_FILTER_LABELS)],
  ];
  const offered = Object.entries(FILTER_NAMES).filter(([field]) => field in listed.input.shape);
  const more = all.filter(([name]) => offered.some(([, one]) => one === name));
  const inUse = more.filter(([name]) => [form.values[name]].flat().length > 0).length;
  return (
    <FilterForm form={form}>
      {options.imei.length > 1 && <Picker name="imei" label="Units" options={options.imei} wide />}
      <Field name="from" type="date" label="From" />
      <Field name="to" type="date" label="To" />
      <button class="button button-primary" type="submit">{t("Show")}</button>
      <div class="chips">
        {rangesAround(todayOf(state), report?.scope.account.country === "gb").map(([label, from, to]) => (
          <Chip
            key={label}
            to={filterUrl(url, { from, to })}
            current={from === form.values.from && to === form.values.to}
          >
            {t(label)}
          </Chip>
        ))}
      </div>
      <details class="report-more" open={inUse > 0 || Boolean(listed.hasPeriods && form.values.group)}>
        <summary>{t("MoreFilters")}</summary>
        <div class="filters">
          {more.filter(([, , some]) => some.length > 0).map(([name, label, some]) => (
            <Picker key={name} name={name} label={label} options={some} />
          ))}
          {listed.hasPeriods && <Select name="group" label="GroupBy" options={groups} />}
          <button class="button" type="submit">{t("Show")}</button>
          {inUse > 0 && (
            <a class="button" href={filterUrl(url, Object.fromEntries(more.map(([name]) => [name, null])))}>
              {t("ClearFilters")}
            </a>
          )}
        </div>
      </details>
    </FilterForm>
  );
}

/** Several of a list. None means all. */
function Picker(
  { name, label, options, wide }: { name: string; label: MessageKey; options: Options; wide?: boolean },
): ReactElement {
  const { t, values } = useForm();
  const chosen = options.filter(([value]) => [values[name]].flat().includes(value));
  return (
    <div class={wide ? "field filters-units" : "field"}>
      <span class="label" id={`${name}-label`}>{t(label)}</span>
      <details class="dropdown" name="dropdown">
        <summary class="select" aria-describedby={`${name}-label`}>
          <span>
            {chosen.length > 1 ? t("ChosenCount", { count: chosen.length }) : chosen[0]?.[1] ?? t("All")}
          </span>
          <Icon of={chevronDownIcon} />
        </summary>
        <div class="dropdown-panel">
          <Choices name={name} label={label} type="checkbox" options={options} />
          <div class="actions">
            <button class="button button-primary" type="submit">{t("Show")}</button>
          </div>
        </div>
      </details>
    </div>
  );
}

/** The British tax year begins on 6 April. */
function rangesAround(today: Temporal.PlainDate, inBritain: boolean): [MessageKey, string, string][] {
  const month = today.with({ day: 1 });
  const start = today.with(inBritain ? { month: 4, day: 6 } : { month: 1, day: 1 });
  const year = Temporal.PlainDate.compare(start, today) > 0 ? start.subtract({ years: 1 }) : start;
  return [
    ["ThisMonth", `${month}`, `${today}`],
    ["LastMonth", `${month.subtract({ months: 1 })}`, `${month.subtract({ days: 1 })}`],
    [inBritain ? "ReportThisTaxYear" : "ReportThisYear", `${year}`, `${today}`],
    [
      inBritain ? "ReportLastTaxYear" : "ReportLastYear",
      `${year.subtract({ years: 1 })}`,
      `${year.subtract({ days: 1 })}`,
    ],
  ];
}
