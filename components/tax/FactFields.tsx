// The facts that a country's rules ask for.
import type { ReactElement } from "react";
import type { Country } from "@/domain/rates/mod.ts";
import { tollClassOf } from "@/domain/tolls/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { Checkbox } from "../forms/Checkbox.tsx";
import { Field, Select } from "../forms/Field.tsx";
import { useForm } from "../forms/form.ts";
import { optionsOf } from "../options.ts";
import { DRIVETRAIN_LABELS, METHOD_LABELS, TOLL_CLASS_LABELS } from "./words.ts";

export const PAYER_LABELS = { employer: "TaxEmployer", driver: "Holder" } as const;

const RDE2_LABELS = { "": "Unknown", true: "TaxRde2Met", false: "TaxRde2NotMet" } as const;
const TOLL_SPLIT_LABELS = { businessFirst: "TollSplitBusinessFirst", byCount: "TollSplitByCount" } as const;

export function FactFields({ unit, country }: { unit: Unit; country: Country }): ReactElement {
  const { t } = useForm();
  const usualClass = t(TOLL_CLASS_LABELS[tollClassOf(unit, { tollClass: null })]);
  const asks = unit.benefit ? country : null;
  return (
    <>
      <div class="columns">
        <Select
          name="drivetrain"
          label="TaxDrivetrain"
          options={optionsOf(t, { "": "TaxAsItsFuel", ...DRIVETRAIN_LABELS })}
        />
        <Select
          name="tollClass"
          label="TollClass"
          options={[
            ["", `${t("AsItsType")} (${usualClass.toLowerCase()})`],
            ...optionsOf(t, TOLL_CLASS_LABELS),
          ]}
        />
        {country === "se" && (
          <Select name="tollSplit" label="TollSplit" options={optionsOf(t, TOLL_SPLIT_LABELS)} />
        )}
        {asks === "se" && (
          <>
            <Field name="modelYear" label="TaxModelYear" hint="TaxModelYearHint" inputmode="numeric" />
            <Field
              name="reducedPrice"
              label="TaxReducedPrice"
              hint="TaxReducedPriceHint"
              inputmode="decimal"
            />
          </>
        )}
        {asks === "no" && (
          <Select name="norwegianMethod" label="TaxMethod" options={optionsOf(t, METHOD_LABELS)} />
        )}
        {asks === "gb" && (
          <>
            <Field
              name="electricRangeMiles"
              label="TaxElectricRange"
              hint="TaxElectricRangeHint"
              inputmode="numeric"
            />
            <Select
              name="meetsRde2"
              label="TaxMeetsRde2"
              hint="TaxRde2Hint"
              options={optionsOf(t, RDE2_LABELS)}
            />
            <Field
              name="advisoryPencePerMile"
              label="TaxAdvisoryRate"
              hint="TaxAdvisoryRateHint"
              inputmode="decimal"
            />
          </>
        )}
      </div>
      {asks === "se" && unit.fuel === "electric" && (
        <Checkbox name="chargedAtWork">{t("TaxChargedAtWork")}</Checkbox>
      )}
      <Checkbox name="tollAgreement" hint="TollAgreementHint">{t("TollAgreement")}</Checkbox>
    </>
  );
}

export function TermsFields({ country, currency }: { country: Country; currency: string }): ReactElement {
  const payers = optionsOf(useForm().t, PAYER_LABELS);
  const money = { values: { currency }, inputmode: "decimal" } as const;
  return (
    <>
      <Select name="fuelPaidBy" label="TaxFuelPaidBy" options={payers} />
      <Select name="tollsPaidBy" label="TaxTollsPaidBy" options={payers} />
      {country !== "no" && (
        <Field name="monthlyPayment" label="TaxMonthlyPayment" hint="TaxMonthlyPaymentHint" {...money} />
      )}
      {country === "gb" && <Field name="capitalContribution" label="TaxCapitalContribution" {...money} />}
    </>
  );
}
