import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { definePortal, type PortalState } from "@/adapters/http/page-state.ts";
import { Field } from "@/components/forms/Field.tsx";
import { PostForm } from "@/components/forms/Forms.tsx";
import { PayrollFrame } from "@/components/payroll/PayrollFrame.tsx";
import { KIND_LABELS } from "@/components/payroll/words.ts";
import { Section } from "@/components/Section.tsx";
import type { ValueOf } from "@/domain/kernel/mod.ts";
import { getPayCodes, MAX_PAY_CODE_LENGTH, setPayCodes } from "@/domain/payroll/mod.ts";

type Data = ValueOf<typeof getPayCodes>;

export const handler = formHandlers<PortalState, Data>({
  title: "Payroll",
  load: ({ state }) => asker(state)(getPayCodes),
  actions: { codes: submit(setPayCodes, "Saved") },
});

export default definePortal.page<FormPage<Data>>(function PayCodes({ data: { loaded, form }, state, url }) {
  const { t } = state;
  return (
    <PayrollFrame state={state} url={url}>
      <Section heading={t("PayCodes")} advice={t("PayCodesAdvice")}>
        <PostForm
          form={form("codes", Object.fromEntries(loaded.map(({ kind, code }) => [kind, code])))}
          submit="Save"
        >
          <div class="columns">
            {loaded.map(({ kind }) => (
              <Field key={kind} name={kind} label={KIND_LABELS[kind]} maxlength={MAX_PAY_CODE_LENGTH} />
            ))}
          </div>
        </PostForm>
      </Section>
    </PayrollFrame>
  );
});
