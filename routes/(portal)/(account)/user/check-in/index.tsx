import { asker } from "@/adapters/http/answers.ts";
import { type Adapt, formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { definePortal, type PortalState } from "@/adapters/http/page-state.ts";
import { Stylesheet } from "@/components/Stylesheet.tsx";
import { ActionButton, ActionProblems, PostForm } from "@/components/forms/Forms.tsx";
import { CheckedInText } from "@/components/logbook/CheckedIn.tsx";
import { checkIn, type CheckInState, checkOut, getCheckIn } from "@/domain/trips/mod.ts";

const aboutUnit: Adapt<PortalState> = (_fields, { url }) => ({ code: url.searchParams.get("code") });

export const handler = formHandlers<PortalState, CheckInState>({
  title: "CheckIn",
  load: ({ state, url }) => asker(state)(getCheckIn, { code: url.searchParams.get("code") }),
  actions: { checkIn: submit(checkIn, null, aboutUnit), checkOut: submit(checkOut, null, aboutUnit) },
});

export default definePortal.page<FormPage<CheckInState>>(function CheckIn({ data: { loaded, form }, state }) {
  const { t, actor } = state;
  const isMe = loaded.checkedIn?.driverId === actor.userId;
  return (
    <div class="page">
      <Stylesheet of="logbook" />
      <section class={`check-in card${isMe ? " is-good" : ""}`}>
        <ActionProblems form={form} actions={["checkOut"]} />
        <h2>{loaded.unitName}</h2>
        {loaded.registrationNumber && <span class="plate">{loaded.registrationNumber}</span>}
        <CheckedInText of={loaded} state={state} />
        {!isMe && (
          <PostForm form={form("checkIn")}>
            <button class="button button-primary" type="submit">
              {t("CheckInAs", { name: actor.name })}
            </button>
          </PostForm>
        )}
        {loaded.mayCheckOut && <ActionButton values={{ action: "checkOut" }}>{t("CheckOut")}</ActionButton>}
      </section>
    </div>
  );
});
