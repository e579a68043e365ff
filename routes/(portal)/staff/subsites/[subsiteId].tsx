import { asker } from "@/adapters/http/answers.ts";
import type { Fields } from "@/adapters/http/body.ts";
import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { defineSignedIn, type SignedInState } from "@/adapters/http/page-state.ts";
import { LANGUAGE_NAMES, LANGUAGES } from "@/adapters/i18n/mod.ts";
import { HttpError } from "@/adapters/web/mod.ts";
import { Checkbox, isTicked } from "@/components/forms/Checkbox.tsx";
import { Field, TextArea } from "@/components/forms/Field.tsx";
import { PostForm } from "@/components/forms/Forms.tsx";
import { DEFAULT_BRAND_COLOUR } from "@/components/layout/Brand.tsx";
import { Section } from "@/components/Section.tsx";
import {
  listSubsites,
  MAX_ANNOUNCEMENT_LENGTH,
  MAX_LOGO_KB,
  saveAnnouncement,
  saveSubsite,
  type Subsite,
  SUBSITE_FLAGS,
} from "@/domain/sites/mod.ts";

const FLAG_LABELS = {
  showPhones: "FlagShowPhones",
  supportLink: "FlagSupportLink",
  movedBanner: "FlagMovedBanner",
  singleForm: "FlagSingleForm",
  termsBox: "FlagTermsBox",
  commentField: "FlagCommentField",
} as const;

const TERMS_FIELDS = { sv: "termsUrlSv", en: "termsUrlEn", no: "termsUrlNo" } as const;

const save = submit<SignedInState>(
  saveSubsite,
  "Saved",
  async (fields, { params }) => ({ ...await subsiteInput(fields), ...params }),
);

export const handler = formHandlers<SignedInState, Subsite>({
  title: "Subsites",
  async load({ params, state }) {
    const subsite = (await asker(state)(listSubsites)).find(({ id }) => String(id) === params.subsiteId);
    if (!subsite) throw new HttpError(404);
    return subsite;
  },
  actions: {
    brand: save,
    rules: save,
    announce: submit(saveAnnouncement, "Saved", (fields, { params }) => ({ ...fields, ...params })),
  },
});

async function subsiteInput({ logo, removeLogo, paymentTypes, ...fields }: Fields): Promise<Fields> {
  const lines = typeof paymentTypes === "string"
    ? paymentTypes.split("\n").filter((line) => line.trim())
    : undefined;
  return {
    ...fields,
    logo: logo instanceof File && logo.size > 0
      ? (await logo.bytes()).toBase64()
      : isTicked(removeLogo)
      ? null
      : undefined,
    paymentTypes: lines?.map((line) => line.split("|")).map(([sv, en = sv, no = sv]) => ({ sv, en, no })),
  };
}

export default defineSignedIn.page<FormPage<Subsite>>(
  function SubsiteSettings({ data: { loaded: subsite, form }, state: { t, deps } }) {
    const values = {
      ...subsite,
      ...Object.fromEntries(
        LANGUAGES.map((language) => [TERMS_FIELDS[language], subsite.termsUrls[language]]),
      ),
      colour: subsite.colour ?? DEFAULT_BRAND_COLOUR,
      email: subsite.email === deps.siteDefaults.supportEmail ? "" : subsite.email,
      hosts: subsite.hosts.join(", "),
      paymentTypes: subsite.paymentTypes.map(({ sv, en, no }) => `${sv} | ${en} | ${no}`).join("\n"),
    };
    return (
      <div class="page page-narrow">
        <Section heading={`${subsite.id}: ${subsite.brand}`} advice={t("SubsiteAdvice")}>
          <PostForm form={form("brand", values)} submit="Save" withFile>
            <div class="columns">
              <Field name="brand" label="BrandName" maxlength={40} />
              <Field name="colour" label="Colour" type="color" />
              <Field
                name="email"
                label="Email"
                hint="SupportEmailHint"
                values={{ email: deps.siteDefaults.supportEmail }}
                type="email"
              />
              <Field name="phone" label="Phone" type="tel" />
            </div>
            <Field name="hosts" label="Hosts" hint="HostsHint" />
            <Field
              name="logo"
              label="Logo"
              hint="LogoHint"
              values={{ max: MAX_LOGO_KB }}
              type="file"
              accept="image/*"
            />
            {subsite.logoVersion && <Checkbox name="removeLogo">{t("RemoveLogo")}</Checkbox>}
          </PostForm>
        </Section>
        <Section heading={t("Announcement")} advice={t("AnnouncementAdvice")}>
          <PostForm form={form("announce", subsite.announcement)} submit="Save">
            {LANGUAGES.map((language) => (
              <TextArea
                key={language}
                name={language}
                label="TextIn"
                values={{ language: LANGUAGE_NAMES[language] }}
                rows={2}
                maxlength={MAX_ANNOUNCEMENT_LENGTH}
              />
            ))}
          </PostForm>
        </Section>
        <Section heading={t("RegistrationAndPages")}>
          <PostForm form={form("rules", values)} submit="Save">
            <div>
              {SUBSITE_FLAGS.map((flag) => <Checkbox key={flag} name={flag}>{t(FLAG_LABELS[flag])}
              </Checkbox>)}
            </div>
            <Field name="movedUrl" label="MovedUrl" type="url" />
            {LANGUAGES.map((language) => (
              <Field
                key={language}
                name={TERMS_FIELDS[language]}
                label="TermsIn"
                values={{ language: LANGUAGE_NAMES[language] }}
                type="url"
              />
            ))}
            <TextArea name="paymentTypes" label="PaymentTypes" hint="PaymentTypesHint" />
          </PostForm>
        </Section>
      </div>
    );
  },
);
