import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState, todayOf } from "@/adapters/http/page-state.ts";
import { RemoveDialog, RemoveLink, rowInUrl } from "@/components/Dialog.tsx";
import { Field, Select } from "@/components/forms/Field.tsx";
import { PostForm } from "@/components/forms/Forms.tsx";
import { withQuery } from "@/components/links.ts";
import { optionsOf } from "@/components/options.ts";
import { Section } from "@/components/Section.tsx";
import { amountsIn } from "@/components/tax/amounts.ts";
import { getAccount } from "@/domain/accounts/mod.ts";
import { type FuelPrice, listFuelPrices, removeFuelPrice, saveFuelPrice } from "@/domain/lists/mod.ts";

const PRICE_LABELS = {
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
    const amounts = amountsIn(language);
    const nameOf = ({ fuel, price }: FuelPrice): string =>
      `${t(PRICE_LABELS[fuel])}: ${amounts.price(price, currency)}`;
    // Only a new price goes back to the page that asked for one.
    const here = new URL(withQuery(url, { opener: null }), url);
    const chosen = rowInUrl(url, prices, ({ id }) => id);
    return (
      <Section heading={t("FuelPrices")} advice={t("FuelPricesAdvice")}>
        <PostForm
          form={form("add", {
            fuel: url.searchParams.get("fuel"),
            from: url.searchParams.get("from") ?? `${todayOf(state)}`,
          })}
          submit="Add"
        >
          <div class="columns">
            <Select name="fuel" label="Fuel" options={optionsOf(t, PRICE_LABELS)} />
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
                  <small>{t("FromDay", { day: formatOf(state).date(price.from) })}</small>
                </span>
                <RemoveLink url={here} id={price.id} name={nameOf(price)} t={t} />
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
