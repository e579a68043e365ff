import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { definePortal, type PortalState, todayOf } from "@/adapters/http/page-state.ts";
import { LOCALES } from "@/adapters/i18n/mod.ts";
import { RemoveDialog, RemoveLink, rowInUrl } from "@/components/Dialog.tsx";
import { Field, Select } from "@/components/forms/Field.tsx";
import { PostForm } from "@/components/forms/Forms.tsx";
import { optionsOf } from "@/components/options.ts";
import { Section } from "@/components/Section.tsx";
import { getAccount } from "@/domain/accounts/mod.ts";
import { type FuelPrice, listFuelPrices, removeFuelPrice, saveFuelPrice } from "@/domain/lists/mod.ts";

const FUEL_LABELS = {
  petrol: "PetrolPerLitre",
  diesel: "DieselPerLitre",
  electric: "ElectricityPerKwh",
  gas: "GasPerKg",
} as const;

interface Data {
  prices: FuelPrice[];
  currency: string;
}

export const handler = formHandlers<PortalState, Data>({
  title: "AccountSettings",
  load: async ({ state }) => ({
    prices: (await asker(state)(listFuelPrices)).reverse(),
    currency: (await asker(state)(getAccount)).currency,
  }),
  actions: { add: submit(saveFuelPrice, "Saved"), remove: submit(removeFuelPrice, "Removed") },
});

export default definePortal.page<FormPage<Data>>(
  function FuelPrices({ data: { loaded: { prices, currency }, form }, state, url }) {
    const { t, language } = state;
    const money = new Intl.NumberFormat(LOCALES[language], {
      style: "currency",
      currency,
      maximumFractionDigits: 3,
    });
    const nameOf = ({ fuel, price }: FuelPrice): string => `${t(FUEL_LABELS[fuel])}: ${money.format(price)}`;
    const chosen = rowInUrl(url, prices, ({ id }) => id);
    return (
      <Section heading={t("FuelPrices")} advice={t("FuelPricesAdvice")}>
        <PostForm form={form("add", { from: `${todayOf(state)}` })} submit="Add">
          <div class="columns">
            <Select name="fuel" label="Fuel" options={optionsOf(t, FUEL_LABELS)} />
            <Field name="price" label="PriceIn" values={{ currency }} inputmode="decimal" />
            <Field name="from" label="From" type="date" />
          </div>
        </PostForm>
        {prices.length > 0 && (
          <ul class="rows">
            {prices.map((price) => (
              <li key={price.id}>
                <span>
                  {nameOf(price)}
                  <small>{t("From")} {price.from}</small>
                </span>
                <RemoveLink url={url} id={price.id} name={nameOf(price)} t={t} />
              </li>
            ))}
          </ul>
        )}
        <RemoveDialog
          form={form("remove")}
          url={url}
          name={chosen && nameOf(chosen)}
          advice="RemovePriceAdvice"
        />
      </Section>
    );
  },
);
