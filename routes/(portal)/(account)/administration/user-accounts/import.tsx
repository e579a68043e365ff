import { importHandlers, type ImportPage } from "@/adapters/http/import-page.ts";
import { definePortal } from "@/adapters/http/page-state.ts";
import { readUserFile, USER_COLUMNS } from "@/adapters/import/user-file.ts";
import { Stylesheet } from "@/components/Stylesheet.tsx";
import { ColumnList, ImportSteps, type ImportWording } from "@/components/imports/ImportSteps.tsx";
import type { RowSubject } from "@/components/imports/RowTable.tsx";
import { PATHS } from "@/components/links.ts";
import { importUsers } from "@/domain/workflows/mod.ts";

const SUBJECT: RowSubject = { caption: "Users", columns: USER_COLUMNS, identifier: "email" };

const WORDING: ImportWording = {
  heading: "ImportUsers",
  advice: "ImportUsersAdvice",
  submit: "ImportUserCount",
  done: "UsersImported",
  templateFields: ["firstName", "lastName", "email", "employeeNumber", "phone", "departments"],
};

export const handler = importHandlers({ title: "Users", read: readUserFile, operation: importUsers });

export default definePortal.page<ImportPage>(function ImportUsers({ data, state }) {
  const { t } = state;
  const next = (
    <>
      <a class="button button-primary" href={`${PATHS.addUnit}/import`}>{t("ImportUnitsNext")}</a>
      <a class="button" href={PATHS.users}>{t("AllUsers")}</a>
    </>
  );
  return (
    <div class="page page-narrow">
      <Stylesheet of="fleet" />
      <ImportSteps page={data} subject={SUBJECT} wording={WORDING} state={state} next={next}>
        <p>{t("UserFileNeeds")}</p>
        <p>
          <strong>{t("AllColumns")}:</strong> <ColumnList columns={USER_COLUMNS} t={t} />
        </p>
      </ImportSteps>
    </div>
  );
});
