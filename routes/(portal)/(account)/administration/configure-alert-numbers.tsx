import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { HttpError } from "@/adapters/web/mod.ts";
import { ChannelNotices } from "@/components/alarms/AlarmsPage.tsx";
import { PhoneFields, phoneValues } from "@/components/alarms/PhoneFields.tsx";
import { RemoveDialog, RemoveLink, rowInUrl } from "@/components/Dialog.tsx";
import { PostForm } from "@/components/forms/Forms.tsx";
import { Section } from "@/components/Section.tsx";
import { Stylesheet } from "@/components/Stylesheet.tsx";
import { getChannels } from "@/domain/alerts/mod.ts";
import type { ValueOf } from "@/domain/kernel/mod.ts";
import { accountOf, addAlertNumber, removeAlertNumber } from "@/domain/receivers/mod.ts";

type Data = ValueOf<typeof getChannels> & { blank: object };

export const handler = formHandlers<PortalState, Data>({
  title: "AlertNumbers",
  async load({ state }) {
    if (!state.actor.switches.alertNumbers) throw new HttpError(404);
    return {
      ...await asker(state)(getChannels),
      blank: phoneValues(null, await accountOf(state.deps.store, state.actor)),
    };
  },
  actions: {
    add: submit(addAlertNumber, "Saved"),
    remove: submit(removeAlertNumber, "Removed", ({ id }) => ({ phone: id })),
  },
});

export default definePortal.page<FormPage<Data>>(
  function AlertNumbers({ data: { loaded, form }, state, url }) {
    const { numbers, smsCredit, blank } = loaded;
    const { t, language } = state;
    return (
      <div class="page page-narrow">
        <Stylesheet of="alarms" />
        <ChannelNotices setup={loaded} state={state} />
        <Section heading={t("AlertNumbers")} advice={t("AlertNumbersAdvice")}>
          <p>{t("SmsCreditsLeft", { credits: formatOf(state).count(smsCredit) })}</p>
          <ul class="rows">
            {numbers.map((number) => (
              <li key={number}>
                <span>{number}</span>
                <RemoveLink url={url} id={number} name={number} t={t} />
              </li>
            ))}
          </ul>
          <PostForm form={form("add", blank)} submit="Add">
            <PhoneFields language={language} />
          </PostForm>
        </Section>
        <RemoveDialog
          form={form("remove")}
          url={url}
          name={rowInUrl(url, numbers, (number) => number)}
          advice="RemoveReceiverAdvice"
        />
      </div>
    );
  },
);
