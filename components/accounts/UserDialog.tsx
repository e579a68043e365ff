import type { ReactElement } from "react";
import type { Fields } from "@/adapters/http/body.ts";
import { fullNameOf } from "@/domain/accounts/mod.ts";
import type { BluetoothUnit } from "@/domain/bluetooth/mod.ts";
import type { ListItem } from "@/domain/lists/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import type { ListedUser } from "@/domain/workflows/mod.ts";
import { FormDialog } from "../Dialog.tsx";
import { Checkbox, Choices, isTicked } from "../forms/Checkbox.tsx";
import { Field, PasswordField, Select } from "../forms/Field.tsx";
import type { Form } from "../forms/form.ts";
import { readWeeklyHours, WeeklyHoursField, weeklyHoursValues } from "../forms/WeeklyHoursField.tsx";
import { LANGUAGE_OPTIONS, optionsOf, unitOptions } from "../options.ts";

const RIGHT_LABELS = {
  editUnits: "RightEditUnits",
  editZones: "RightEditZones",
  editPlaces: "RightEditPlaces",
  seeReports: "RightSeeReports",
} as const;

interface UserDialogProps {
  form: Form;
  url: URL;
  /** Left out for a new user. */
  user?: ListedUser;
  units: Unit[];
  bluetoothUnits: BluetoothUnit[];
  departments: ListItem[];
  showPhone: boolean;
}

export function UserDialog(
  { form, url, user, units, bluetoothUnits, departments, showPhone }: UserDialogProps,
): ReactElement | null {
  const { t } = form;
  const heading = user ? fullNameOf(user) : t("AddUser");
  const departmentOptions = [
    ["", t("None")] as const,
    ...departments.map(({ id, name }) => [id, name] as const),
  ];
  return (
    <FormDialog
      form={form}
      url={url}
      heading={heading}
      submit={user ? "Save" : "AddUser"}
      hidden={user && { id: user.userId }}
      wide
    >
      <div class="columns">
        <Field name="firstName" label="FirstName" maxlength={50} autofocus />
        <Field name="lastName" label="LastName" maxlength={50} />
        <Field name="email" label="Email" type="email" autocomplete="off" />
        {showPhone && <Field name="phone" label="Phone" type="tel" />}
        <Field name="shortName" label="ShortName" hint="ShortNameHint" maxlength={30} autocomplete="off" />
        <Field name="employeeNumber" label="EmployeeNumber" maxlength={30} />
        <Select
          name="departmentId"
          label="Department"
          hint={user && "DepartmentHint"}
          options={departmentOptions}
        />
        <Select name="language" label="MailLanguage" options={LANGUAGE_OPTIONS} />
        {!user && <PasswordField isNew name="password" label="Password" hint="InvitationHint" />}
      </div>
      <div>
        <Checkbox name="liveMap" hint="LiveMapHint">{t("LiveMap")}</Checkbox>
        <Checkbox name="administrator" hint="AdministratorHint">{t("Administrator")}</Checkbox>
        <div class="when-administrator">
          <Checkbox name="limitsView" hint="LimitViewHint">{t("LimitView")}</Checkbox>
          <div class="when-limited">
            <WeeklyHoursField name="viewHours" label="WorkingHours" />
          </div>
        </div>
      </div>
      <div class="unless-administrator">
        <Choices name="rights" label="Rights" type="checkbox" options={optionsOf(t, RIGHT_LABELS)} />
      </div>
      <Choices
        name="imeis"
        label="VisibleUnits"
        hint="VisibleUnitsHint"
        type="checkbox"
        options={unitOptions(units)}
      />
      {bluetoothUnits.length > 0 && (
        <div class="unless-administrator">
          <Choices
            name="macs"
            label="SensorsAndBluetooth"
            type="checkbox"
            options={bluetoothUnits.map(({ mac, name }) => [mac, name])}
          />
        </div>
      )}
    </FormDialog>
  );
}

export function userValues(user: Partial<ListedUser>): object {
  return {
    ...user,
    limitsView: Boolean(user.viewHours),
    ...weeklyHoursValues("viewHours", user.viewHours ?? null),
  };
}

export function userInput(fields: Fields): Fields {
  const limited = isTicked(fields.administrator) && isTicked(fields.limitsView);
  return { ...fields, viewHours: limited ? readWeeklyHours("viewHours", fields) : null };
}
