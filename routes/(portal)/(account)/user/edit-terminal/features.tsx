import type { ReactElement } from "react";
import { submit } from "@/adapters/http/form-page.ts";
import { definePortal, type PortalState } from "@/adapters/http/page-state.ts";
import { unitHandlers, type UnitPage } from "@/adapters/http/unit-page.ts";
import { LOCALES } from "@/adapters/i18n/mod.ts";
import { Badge } from "@/components/Badge.tsx";
import { DialogLink, FormDialog } from "@/components/Dialog.tsx";
import { Select } from "@/components/forms/Field.tsx";
import { ActionButton, ActionProblems, PostForm } from "@/components/forms/Forms.tsx";
import { KeepLive, Live } from "@/components/Live.tsx";
import { Notice } from "@/components/Notice.tsx";
import { itemOptions } from "@/components/options.ts";
import { Section } from "@/components/Section.tsx";
import { COMMAND_ACTIONS, CommandProgress } from "@/components/units/commands.tsx";
import { FeatureFields, featureInput, featureValues } from "@/components/units/FeatureFields.tsx";
import { UnitFrame } from "@/components/units/FleetPage.tsx";
import { FEATURE_LABELS } from "@/components/units/labels.ts";
import { currencyOf } from "@/domain/accounts/mod.ts";
import type { Order } from "@/domain/commands/mod.ts";
import {
  applyProfile,
  type Feature,
  type FeatureProfile,
  FEATURES,
  getFeatures,
  listProfiles,
  setFeature,
  type UnitFeatures,
} from "@/domain/hardware/mod.ts";
import { hasAccess } from "@/domain/kernel/mod.ts";
import { coordinatesText } from "@/domain/places/mod.ts";

interface Data {
  features: UnitFeatures;
  profiles: FeatureProfile[];
  currency: string;
}

export const handler = unitHandlers<Data>({
  load: async (ask, _unit, { state: { deps, actor } }) => ({
    features: await ask(getFeatures),
    profiles: hasAccess(actor, "editUnits") ? await ask(listProfiles) : [],
    currency: await currencyOf(deps.store, actor),
  }),
  actions: {
    on: submit(setFeature, null, (fields) => ({ ...featureInput(fields), on: true })),
    off: submit(setFeature, null, (fields) => ({ ...fields, on: false })),
    profile: submit(applyProfile, null),
    ...COMMAND_ACTIONS,
  },
});

export default definePortal.page<UnitPage<Data>>(function Features({ data: { loaded, form }, state, url }) {
  const { unit, features, profiles, currency } = loaded;
  const { t } = state;
  const chosen = FEATURES.find((feature) => feature === url.searchParams.get("id"));
  const settings = chosen === "carBenefit"
    ? features.benefit
    : chosen && features.settings[chosen].latest?.order;
  return (
    <UnitFrame unit={unit} state={state} url={url}>
      <ActionProblems form={form} actions={["off", ...Object.keys(COMMAND_ACTIONS)]} />
      <Section heading={t("Features")} advice={t("FeaturesAdvice")}>
        {!features.available && <Notice kind="info">{t("SettingsUnavailable")}</Notice>}
        <Live name="features" announced>
          <ul class="rows">
            {FEATURES.map((feature) => (
              <FeatureRow key={feature} feature={feature} of={features} state={state} url={url} />
            ))}
          </ul>
        </Live>
        <KeepLive url={url} t={t} />
      </Section>
      {profiles.length > 0 && features.available && (
        <Section heading={t("ApplyProfile")} advice={t("ApplyProfileAdvice")}>
          <PostForm form={form("profile")} class="inline-form" submit="Apply">
            <Select name="profileId" label="FeatureProfile" options={itemOptions(profiles)} />
          </PostForm>
        </Section>
      )}
      {chosen && (
        <FormDialog
          form={form("on", featureValues(settings ? { [chosen]: settings } : {}))}
          url={url}
          heading={t(FEATURE_LABELS[chosen][0])}
          submit={chosen === "carBenefit" ? "Save" : "SendAndReadBack"}
          hidden={{ feature: chosen }}
          wide={chosen !== "overspeeding" && chosen !== "privateSwitch"}
        >
          <p>{t(FEATURE_LABELS[chosen][1])}</p>
          <FeatureFields feature={chosen} currency={currency} />
        </FormDialog>
      )}
    </UnitFrame>
  );
});

function FeatureRow(
  { feature, of, state, url }: { feature: Feature; of: UnitFeatures; state: PortalState; url: URL },
): ReactElement {
  const { t, actor } = state;
  const [name, advice] = FEATURE_LABELS[feature];
  const { latest, confirmed } = of.settings[feature];
  const available = of.available || feature === "carBenefit";
  // What the tracker has confirmed, not what was asked.
  const on = feature === "carBenefit"
    ? of.benefit !== null
    : of.settings[feature].confirmed?.order.on ?? null;
  const wanted = feature === "carBenefit" ? on : of.settings[feature].latest?.order.on;
  const about = <span class="visually-hidden">: {t(name)}</span>;
  return (
    <li class="output">
      <span>
        <strong>{t(name)}</strong>{" "}
        <Badge>{t(!available ? "Unavailable" : on === null ? "NotSet" : on ? "On" : "Off")}</Badge>
        <small>{on && confirmed && summaryOf(confirmed.order, state) || t(advice)}</small>
      </span>
      {available && hasAccess(actor, "editUnits") && (
        <div class="actions">
          <DialogLink url={url} dialog="on" id={feature}>
            {t(wanted ? "Change" : "SwitchOn")}
            {about}
          </DialogLink>
          {(wanted || on) && (
            <ActionButton values={{ action: "off", feature }}>{t("SwitchOff")}{about}</ActionButton>
          )}
        </div>
      )}
      {latest && <CommandProgress command={latest} state={state} withButton={of.available} />}
    </li>
  );
}

function summaryOf(order: Order, { t, language }: PortalState): string | null {
  const decimal = (value: number): string => value.toLocaleString(LOCALES[language]);
  switch (order.kind) {
    case "overspeeding":
      return `${t("SpeedLimitKmh")}: ${order.limitKmh}`;
    case "ecoDriving":
      return [
        `${t("HarshAcceleration")}: ${decimal(order.acceleration)}`,
        `${t("HarshBraking")}: ${decimal(order.braking)}`,
        `${t("HarshCornering")}: ${decimal(order.cornering)}`,
      ].join(" · ");
    case "geozones":
      return order.zones.map((zone) => `${coordinatesText(zone)} (${decimal(zone.radiusM)} m)`).join(" · ");
    case "privateSwitch":
      return `${t("SwitchInput")} DIN${order.input}`;
    default:
      return null;
  }
}
