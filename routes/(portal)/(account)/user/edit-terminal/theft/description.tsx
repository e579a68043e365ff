import { bytesOfFile } from "@/adapters/http/body.ts";
import { submit } from "@/adapters/http/form-page.ts";
import { definePortal, type PortalState } from "@/adapters/http/page-state.ts";
import { loadTheftFile, type TheftFileData } from "@/adapters/http/theft.ts";
import { unitHandlers, type UnitPage } from "@/adapters/http/unit-page.ts";
import { RemoveDialog, RemoveLink } from "@/components/Dialog.tsx";
import { Field, Select, TextArea } from "@/components/forms/Field.tsx";
import { fieldId } from "@/components/forms/form.ts";
import { PostForm } from "@/components/forms/Forms.tsx";
import { optionsOf } from "@/components/options.ts";
import { Section } from "@/components/Section.tsx";
import { DESCRIPTION_LABELS } from "@/components/theft/facts.ts";
import { Pictures } from "@/components/theft/ReportView.tsx";
import { theftFileUrl, TheftFrame } from "@/components/theft/TheftFrame.tsx";
import { VEHICLE_LABELS } from "@/components/units/labels.ts";
import {
  addPicture,
  MAX_PICTURE_KB,
  MAX_PICTURES,
  removePicture,
  saveDescription,
  SHORT_TEXT_LENGTH,
} from "@/domain/theft/mod.ts";
import ShrinkPicture from "@/islands/ShrinkPicture.tsx";

export const handler = unitHandlers<TheftFileData>({
  load: loadTheftFile,
  maxBodyKb: 2 * MAX_PICTURE_KB,
  actions: {
    async picture(ctx, fields) {
      const file = await bytesOfFile(fields.file);
      return file.ok
        ? await submit<PortalState>(addPicture, "Saved")(ctx, { ...fields, file: file.value })
        : file;
    },
    save: submit(saveDescription, "Saved"),
    remove: submit(removePicture, "Removed"),
  },
});

export default definePortal.page<UnitPage<TheftFileData>>(
  function ObjectDescription({ data: { loaded, form }, state, url }) {
    const { unit, report, mayManage } = loaded;
    const { description, pictures } = report;
    const { t } = state;
    const known = { objectType: unit.vehicleType, model: unit.vehicleModel, chassisNumber: unit.vin };
    const pictureForm = form("picture");
    const chosen = pictures.findIndex(({ id }) => id === url.searchParams.get("id"));
    return (
      <TheftFrame unit={unit} state={state} url={url}>
        <Section heading={t("ObjectPictures")} advice={t("PicturesAdvice", { max: MAX_PICTURES })}>
          {pictures.length > 0 && (
            <Pictures
              report={report}
              fileUrl={theftFileUrl(unit)}
              t={t}
              beside={(id, name) => mayManage && <RemoveLink url={url} id={id} name={name} t={t} />}
            />
          )}
          {!mayManage && pictures.length === 0 && <p>{t("None")}</p>}
          {mayManage && (pictures.length < MAX_PICTURES || pictureForm.problems.length > 0) && (
            <PostForm form={pictureForm} submit="Add" withFile>
              <Field name="file" label="NewPicture" type="file" accept="image/png,image/jpeg" />
              <ShrinkPicture inputId={fieldId(pictureForm, "file")} maxBytes={MAX_PICTURE_KB * 1024} />
            </PostForm>
          )}
        </Section>
        <Section heading={t("ObjectDescription")} advice={t("ObjectDescriptionAdvice")}>
          <PostForm
            form={form("save", { ...known, ...description, links: description.links?.join("\n") })}
            submit="Save"
            readOnly={!mayManage}
          >
            <div class="columns">
              <Select name="objectType" label="ObjectType" options={optionsOf(t, VEHICLE_LABELS)} />
              {Object.entries(DESCRIPTION_LABELS).map(([name, label]) => (
                <Field key={name} name={name} label={label} maxlength={SHORT_TEXT_LENGTH} />
              ))}
            </div>
            <TextArea name="links" label="ObjectLinks" hint="ObjectLinksHint" rows={2} />
          </PostForm>
        </Section>
        <RemoveDialog
          form={form("remove")}
          url={url}
          name={chosen === -1 ? undefined : t("PictureNumber", { number: chosen + 1 })}
          advice="RemovePictureAdvice"
        />
      </TheftFrame>
    );
  },
);
