// Up to three weeks of checks. In the form they are the fields WEEK.DAY.on and WEEK.DAY.times.
import type { ReactElement } from "react";
import type { Translate } from "@/adapters/i18n/mod.ts";
import { type CheckTime, MAX_WEEKS } from "@/domain/safe-home/mod.ts";
import { Checkbox, isTicked } from "../forms/Checkbox.tsx";
import { Field, Select } from "../forms/Field.tsx";
import { fieldId, problemAt, textOf, useForm } from "../forms/form.ts";
import { FieldProblem } from "../forms/Labelled.tsx";
import { DAYS } from "../forms/WeeklyHoursField.tsx";

const FIRST_TIME = "18:00";
const WEEKS = Array.from({ length: MAX_WEEKS }, (_, week) => week);

export function ScheduleFields(): ReactElement {
  const form = useForm();
  const { t } = form;
  return (
    <>
      <div class="phone-fields">
        <Select
          name="frequency"
          label="HomeRepeats"
          options={WEEKS.map((week) => [week + 1, t("EveryNWeeks", { count: week + 1 })])}
        />
        <Field name="startDate" label="HomeStartDate" type="date" />
      </div>
      <small>{t("HomeTimesHint")}</small>
      <div class="schedule-weeks" id={fieldId(form, "schedule")}>
        {WEEKS.map((week) => (
          <fieldset key={week} class="weekly-hours">
            <legend class="label">{t("HomeWeek", { week: week + 1 })}</legend>
            {DAYS.map((dayName, day) => (
              <div key={day}>
                <Checkbox name={`${week}.${day}.on`}>{t(dayName)}</Checkbox>
                <input
                  name={`${week}.${day}.times`}
                  value={textOf(form, `${week}.${day}.times`)}
                  aria-label={`${t("HomeWeek", { week: week + 1 })}, ${t(dayName)}`}
                />
              </div>
            ))}
          </fieldset>
        ))}
      </div>
      <FieldProblem text={problemAt(form, "schedule")} />
    </>
  );
}

export function scheduleValues(weeks: CheckTime[][] | undefined, startDate: string): object {
  const days = WEEKS.flatMap((week) =>
    DAYS.flatMap((_, day) => {
      const times = weeks?.[week]?.filter((check) => check.day === day).map(({ time }) => time) ?? [];
      return [[`${week}.${day}.on`, times.length > 0], [
        `${week}.${day}.times`,
        times.join(", ") || FIRST_TIME,
      ]];
    })
  );
  return { ...Object.fromEntries(days), startDate, frequency: weeks?.length ?? 1 };
}

export function readSchedule(fields: Record<string, unknown>): object[][] {
  return WEEKS.slice(0, Number(fields.frequency)).map((week) =>
    DAYS.flatMap((_, day) =>
      isTicked(fields[`${week}.${day}.on`])
        ? (String(fields[`${week}.${day}.times`]).match(/[^\s,;]+/g) ?? [""]).map((time) => ({ day, time }))
        : []
    )
  );
}

/** Such as "Mon, Tue 18:00". A longer cycle is only counted. */
export function scheduleText(weeks: CheckTime[][], t: Translate, locale: string): string {
  if (weeks.length > 1) {
    return `${t("EveryNWeeks", { count: weeks.length })}: ${t("HomeChecks", { count: weeks.flat().length })}`;
  }
  const monday = Temporal.PlainDate.from("2024-01-01");
  const nameOf = ({ day }: CheckTime): string =>
    monday.add({ days: day }).toLocaleString(locale, { weekday: "short" });
  return [...Map.groupBy(weeks.flat(), ({ time }) => time)]
    .map(([time, checks]) =>
      `${checks.length === DAYS.length ? t("HomeEveryDay") : checks.map(nameOf).join(", ")} ${time}`
    ).join(" · ");
}
