// The fields of a new account, for the single registration form and for the operator.
import type { ReactElement } from "react";
import { Choices } from "../forms/Checkbox.tsx";
import { Field, Select } from "../forms/Field.tsx";
import { useForm } from "../forms/form.ts";
import { ACCOUNT_KIND_LABELS, COUNTRY_LABELS, optionsOf } from "../options.ts";

export function AccountFields(): ReactElement {
  const { t } = useForm();
  return (
    <>
      <Choices
        name="isPrivate"
        label="AccountKind"
        type="radio"
        options={optionsOf(t, ACCOUNT_KIND_LABELS)}
      />
      <div class="columns">
        <Select name="country" label="Country" options={optionsOf(t, COUNTRY_LABELS)} />
        <Field name="identityNumber" label="IdentityNumber" hint="IdentityNumberHint" maxlength={50} />
        <div class="contents for-companies">
          <Field
            name="companyName"
            label="CompanyName"
            maxlength={50}
            autocomplete="organization"
          />
          <Field name="contactPerson" label="ContactPerson" maxlength={50} />
          <Field name="companyPhone" label="CompanyPhone" type="tel" />
        </div>
        <AddressFields />
        <Field name="fullName" label="FullName" maxlength={50} autocomplete="name" />
        <Field name="phone" label="Phone" type="tel" autocomplete="tel" />
        <Field name="email" label="Email" type="email" autocomplete="username" />
      </div>
    </>
  );
}

export function AddressFields(): ReactElement {
  return (
    <>
      <Field name="street" label="Street" maxlength={50} autocomplete="address-line1" />
      <Field name="postcode" label="Postcode" maxlength={8} autocomplete="postal-code" />
      <Field name="city" label="City" maxlength={50} autocomplete="address-level2" />
    </>
  );
}
