// A week's hours as seven rows. In the form they are the fields NAME.DAY.on, .from and .to.
import type { ReactElement } from "react";
import type { MessageKey } from "@/adapters/i18n/mod.ts";
import { timeOfDayInput, type WeeklyHours } from "@/domain/kernel/mod.ts";
import { Checkbox, isTicked } from "./Checkbox.tsx";
import { fieldId, problemAt, textOf, useForm } from "./form.ts";
import { FieldProblem } from "./Labelled.tsx";

export const DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"] as const;
const OFFICE_HOURS = { from: "08:00", to: "17:00" };
const OFFICE_DAYS = 5;

export function WeeklyHoursField({ name, label }: { name: string; label: MessageKey }): ReactElement {
  const form = useForm();
  const { t, values } = form;
  const isAtFault = (day: number, end: string): boolean =>
    problemAt(form, name) !== undefined && isTicked(values[`${name}.${day}.on`]) &&
    !timeOfDayInput.safeParse(values[`${name}.${day}.${end}`]).success;
  return (
    <fieldset class="weekly-hours" id={fieldId(form, name)}>
      <legend class="label">{t(label)}</legend>
      {DAYS.map((dayName, day) => (
        <div key={day}>
          <Checkbox name={`${name}.${day}.on`}>{t(dayName)}</Checkbox>
          {(["from", "to"] as const).map((end) => (
            <input
              key={end}
              name={`${name}.${day}.${end}`}
              value={textOf(form, `${name}.${day}.${end}`)}
              aria-invalid={isAtFault(day, end) ? "true" : undefined}
              aria-label={`${t(dayName)}, ${t(end === "from" ? "From" : "To")}`}
            />
          ))}
        </div>
      ))}
      <small>{t("WeeklyHoursHint")}</small>
      <FieldProblem text={problemAt(form, name)} />
    </fieldset>
  );
}

/** The form's values for these hours, or for office hours when there are none. */
export function weeklyHoursValues(name: string, hours: WeeklyHours | null): Record<string, unknown> {
  return Object.fromEntries(DAYS.flatMap((_, day) => {
    const span = hours?.find((candidate) => candidate.day === day);
    const { from, to } = span ?? OFFICE_HOURS;
    const on = hours ? span !== undefined : day < OFFICE_DAYS;
    return Object.entries({ on, from, to }).map(([part, value]) => [`${name}.${day}.${part}`, value]);
  }));
}

/** The posted rows, as an operation's input. */
export function readWeeklyHours(name: string, fields: Record<string, unknown>): object[] {
  return DAYS.flatMap((_, day) =>
    isTicked(fields[`${name}.${day}.on`])
      ? { day, from: fields[`${name}.${day}.from`], to: fields[`${name}.${day}.to`] }
      : []
  );
}
