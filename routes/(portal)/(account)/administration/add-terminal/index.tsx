import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submit, submitThen } from "@/adapters/http/form-page.ts";
import { definePortal, type PortalState } from "@/adapters/http/page-state.ts";
import { DialogLink, FormDialog, rowInUrl } from "@/components/Dialog.tsx";
import { PostForm } from "@/components/forms/Forms.tsx";
import { PATHS, withQuery } from "@/components/links.ts";
import { Section } from "@/components/Section.tsx";
import { TrackerFields } from "@/components/units/TrackerFields.tsx";
import { toNewUnit, unitInput, withMetersRequired } from "@/components/units/unit-form.ts";
import { MainFields } from "@/components/units/UnitFields.tsx";
import { listSpareTrackers, releaseSpareTracker, type StockEntry } from "@/domain/devices/mod.ts";
import { addUnit } from "@/domain/units/mod.ts";

type Spares = Pick<StockEntry, "imei" | "model">[];

export const handler = formHandlers<PortalState, Spares>({
  title: "AddUnit",
  load: ({ state }) => asker(state)(listSpareTrackers),
  actions: {
    add: submitThen(withMetersRequired(addUnit), toNewUnit, unitInput),
    release: submit(releaseSpareTracker, "Removed"),
  },
});

export default definePortal.page<FormPage<Spares>>(
  function AddTerminal({ data: { loaded: spares, form }, state: { t, actor }, url }) {
    const chosen = rowInUrl(url, spares, ({ imei }) => imei);
    return (
      <>
        <PostForm form={form("add", { imei: url.searchParams.get("imei") })} submit="AddUnit" once>
          <Section heading={t("Tracker")} advice={t("AddTrackerAdvice")}>
            <TrackerFields imeiName="imei" />
          </Section>
          <Section heading={t("Vehicle")} advice={t("AddVehicleAdvice")}>
            <MainFields distanceUnit={actor.distanceUnit} />
          </Section>
        </PostForm>
        {spares.length > 0 && (
          <Section heading={t("SpareTrackers")} advice={t("SpareTrackersAdvice")}>
            <ul class="rows">
              {spares.map(({ imei, model }) => (
                <li key={imei} class="output">
                  <span>
                    {imei}
                    <small>{model}</small>
                  </span>
                  <div class="actions">
                    <a class="button" href={withQuery(PATHS.addUnit, { imei })}>{t("UseTracker")}</a>
                    <DialogLink url={url} dialog="release" id={imei}>{t("Release")}</DialogLink>
                  </div>
                </li>
              ))}
            </ul>
          </Section>
        )}
        {chosen && (
          <FormDialog
            form={form("release")}
            url={url}
            heading={`${t("Release")}: ${chosen.imei}`}
            submit="Release"
            hidden={{ imei: chosen.imei }}
            danger
          >
            <p>{t("ReleaseAdvice")}</p>
          </FormDialog>
        )}
      </>
    );
  },
);
