import { importHandlers, type ImportPage } from "@/adapters/http/import-page.ts";
import { definePortal } from "@/adapters/http/page-state.ts";
import { readUnitFile, UNIT_COLUMN_GROUPS } from "@/adapters/import/unit-file.ts";
import { ColumnList, ImportSteps, type ImportWording } from "@/components/imports/ImportSteps.tsx";
import type { RowSubject } from "@/components/imports/RowTable.tsx";
import { PATHS, withQuery } from "@/components/links.ts";
import { importUnits } from "@/domain/units/mod.ts";

const SUBJECT: RowSubject = {
  caption: "Units",
  columns: Object.assign({}, ...UNIT_COLUMN_GROUPS.map(([, columns]) => columns)),
  identifier: "imei",
};

const WORDING: ImportWording = {
  heading: "ImportUnits",
  advice: "ImportUnitsAdvice",
  submit: "ImportCount",
  done: "UnitsImported",
  templateFields: [
    ...["imei", "claimCode", "name", "registrationNumber", "vehicleType", "odometerM", "fuel"],
    ...["consumptionPer10Km", "co2GramsPerKm", "departments", "holder", "holderFrom", "listPrice"],
    ...["extrasPrice", "yearlyVehicleTax", "firstRegistered", "employerPaysFuel"],
  ],
};

export const handler = importHandlers({
  title: "AddUnit",
  read: (bytes, { distanceUnit }) => readUnitFile(bytes, distanceUnit),
  operation: importUnits,
});

export default definePortal.page<ImportPage>(function ImportUnits({ data, state }) {
  const { t } = state;
  const added = data.shown?.rows.find(({ isUpdate, problems }) => !isUpdate && problems.length === 0);
  const next = (
    <>
      <a class="button button-primary" href={PATHS.units}>{t("AllUnits")}</a>
      {added && (
        <a class="button" href={withQuery(`${PATHS.unit}/tracker`, { imei: `${added.values.imei}` })}>
          {t("HowToSetUpTrackers")}
        </a>
      )}
    </>
  );
  return (
    <ImportSteps page={data} subject={SUBJECT} wording={WORDING} state={state} next={next}>
      <p>{t("UnitFileNeeds")}</p>
      <p>
        {t("UnitFileHolders")} <a href={`${PATHS.users}/import`}>{t("ImportUsers")}</a>
      </p>
      <details class="disclosure">
        <summary>{t("AllColumns")}</summary>
        {UNIT_COLUMN_GROUPS.map(([heading, columns]) => (
          <p key={heading}>
            <strong>{t(heading)}:</strong> <ColumnList columns={columns} t={t} />
          </p>
        ))}
      </details>
    </ImportSteps>
  );
});
