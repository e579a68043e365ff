import { formHandlers, type FormPage, submitThen } from "@/adapters/http/form-page.ts";
import { definePortal, type PortalState } from "@/adapters/http/page-state.ts";
import { PostForm } from "@/components/forms/Forms.tsx";
import { Section } from "@/components/Section.tsx";
import { toNewUnit, unitInput, withMetersRequired } from "@/components/units/unit-form.ts";
import { MainFields } from "@/components/units/UnitFields.tsx";
import { addPhoneUnit } from "@/domain/units/mod.ts";

export const handler = formHandlers<PortalState, null>({
  title: "AddUnit",
  load: () => null,
  actions: { add: submitThen(withMetersRequired(addPhoneUnit), toNewUnit, unitInput) },
});

export default definePortal.page<FormPage<null>>(function AddPhone({ data: { form }, state: { t, actor } }) {
  return (
    <PostForm form={form("add")} submit="AddUnit" once>
      <Section heading={t("Vehicle")} advice={t("AddPhoneAdvice")}>
        <MainFields distanceUnit={actor.distanceUnit} />
      </Section>
    </PostForm>
  );
});
