import type { ReactElement } from "react";
import { Checkbox } from "../forms/Checkbox.tsx";
import { Field } from "../forms/Field.tsx";
import type { Form } from "../forms/form.ts";
import { PostForm } from "../forms/Forms.tsx";
import { Section } from "../Section.tsx";

export function BluetoothAlarms(
  { form, isSensor, readOnly }: { form: Form; isSensor: boolean; readOnly: boolean },
): ReactElement {
  const { t } = form;
  return (
    <Section heading={t("Alarms")} advice={t(isSensor ? "SensorAlarmsAdvice" : "TagAlarmsAdvice")}>
      <PostForm form={form} submit="Save" readOnly={readOnly}>
        {isSensor && (
          <>
            <div class="limits">
              <Field name="minTemperatureC" label="TemperatureBelow" />
              <Field name="maxTemperatureC" label="TemperatureAbove" />
              <Field name="minHumidityPercent" label="HumidityBelow" inputmode="decimal" />
              <Field name="maxHumidityPercent" label="HumidityAbove" inputmode="decimal" />
            </div>
            <div>
              <Checkbox name="doorOpen">{t("AlarmWhenDoorOpen")}</Checkbox>
              <Checkbox name="lowBattery">{t("TypeLowBattery")}</Checkbox>
            </div>
          </>
        )}
        <div class="limits">
          {isSensor && <Field name="delayMinutes" label="AlarmDelay" inputmode="numeric" />}
          <Field name="silentHours" label="SilentHours" inputmode="numeric" />
        </div>
      </PostForm>
    </Section>
  );
}
