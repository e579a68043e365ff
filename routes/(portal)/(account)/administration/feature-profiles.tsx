import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { definePortal, type PortalState } from "@/adapters/http/page-state.ts";
import { AddLink, EditLink, FormDialog, RemoveDialog, RemoveLink, rowInUrl } from "@/components/Dialog.tsx";
import { Choices } from "@/components/forms/Checkbox.tsx";
import { Field } from "@/components/forms/Field.tsx";
import { type Column, Table } from "@/components/Table.tsx";
import { FeatureFields, featureInput, featureValues } from "@/components/units/FeatureFields.tsx";
import { FleetPage } from "@/components/units/FleetPage.tsx";
import { FEATURE_LABELS } from "@/components/units/labels.ts";
import { currencyOf } from "@/domain/accounts/mod.ts";
import {
  type FeatureProfile,
  FEATURES,
  listProfiles,
  removeProfile,
  saveProfile,
} from "@/domain/hardware/mod.ts";

interface Data {
  profiles: FeatureProfile[];
  currency: string;
}

export const handler = formHandlers<PortalState, Data>({
  title: "FeatureProfiles",
  load: async ({ state }) => ({
    profiles: await asker(state)(listProfiles),
    currency: await currencyOf(state.deps.store, state.actor),
  }),
  actions: {
    add: submit(saveProfile, "Saved", featureInput),
    edit: submit(saveProfile, "Saved", featureInput),
    remove: submit(removeProfile, "Removed"),
  },
});

export default definePortal.page<FormPage<Data>>(
  function FeatureProfiles({ data: { loaded: { profiles, currency }, form }, state, url }) {
    const { t } = state;
    const chosen = rowInUrl(url, profiles, ({ id }) => id);
    const columns: Column<FeatureProfile>[] = [
      { heading: t("Name"), cell: ({ name }) => name },
      {
        heading: t("Features"),
        cell: ({ settings }) =>
          FEATURES.filter((feature) => settings[feature]).map((feature) => t(FEATURE_LABELS[feature][0]))
            .join(", "),
      },
      {
        heading: t("Actions"),
        isActions: true,
        cell: ({ id, name }) => (
          <>
            <EditLink url={url} id={id} name={name} t={t} />
            <RemoveLink url={url} id={id} name={name} t={t} />
          </>
        ),
      },
    ];
    const fields = (
      <>
        <Field name="name" label="Name" maxlength={60} autofocus />
        <Choices
          name="features"
          label="Features"
          type="checkbox"
          options={FEATURES.map((feature) => [feature, t(FEATURE_LABELS[feature][0])])}
        />
        {FEATURES.map((feature) => (
          <div key={feature} class={`stack when-chosen when-${feature}`}>
            <h3>{t(FEATURE_LABELS[feature][0])}</h3>
            <FeatureFields feature={feature} currency={currency} />
          </div>
        ))}
      </>
    );
    return (
      <FleetPage state={state} url={url}>
        <div class="lead">
          <p>{t("FeatureProfilesAdvice")}</p>
          <AddLink url={url} label="AddProfile" t={t} />
        </div>
        <Table
          caption={t("FeatureProfiles")}
          columns={columns}
          rows={profiles}
          whenEmpty={t("NoProfilesYet")}
        />
        <FormDialog
          form={form("add", featureValues({}))}
          url={url}
          heading={t("AddProfile")}
          submit="Add"
          wide
        >
          {fields}
        </FormDialog>
        {chosen && (
          <FormDialog
            form={form("edit", {
              ...featureValues(chosen.settings),
              name: chosen.name,
              features: Object.keys(chosen.settings),
            })}
            url={url}
            heading={chosen.name}
            submit="Save"
            hidden={{ id: chosen.id }}
            wide
          >
            {fields}
          </FormDialog>
        )}
        <RemoveDialog form={form("remove")} url={url} name={chosen?.name} advice="RemoveProfileAdvice" />
      </FleetPage>
    );
  },
);
