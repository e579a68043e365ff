// The columns of a file of users.
import type { Outcome } from "@/domain/kernel/mod.ts";
import { type FileColumn, readRowFile, type RowFile } from "./row-file.ts";

export const USER_COLUMNS: Record<string, FileColumn> = {
  firstName: { label: "FirstName", also: /^(givenname|forename|tilltalsnamn)$/ },
  lastName: { label: "LastName", also: /^(surname|familyname)$/ },
  name: {
    label: "Name",
    also:
      /^(full(t|standigt)?|employee|driver)(name|namn|navn)$|^(driver|employee|forare|anstalld|sjafor|ansatt)$/,
  },
  email: { label: "Email", also: /^(work|driver|employee)?(e?mail|epost|mejl)(add?resse?)?$/ },
  employeeNumber: {
    label: "EmployeeNumber",
    kind: "code",
    also: /^(employee|emp|staff|payroll|anstallnings|anst|ansatt)(number|nummer|n[or]|id)$/,
  },
  phone: {
    label: "Phone",
    also: /^(mobile?|mobiltelefon|telephone|phone|telefon|tel|tlf)(number|nummer|n[or])?$/,
  },
  departments: { label: "Department", also: /^(dept|avd)$/ },
  language: {
    label: "Language",
    also: /^(lang|languageofemail|sprakiepost)$/,
    keywords: {},
    synonyms: {
      ...{ svenska: "sv", svensk: "sv", swedish: "sv", se: "sv" },
      ...{ norsk: "no", norska: "no", norwegian: "no", bokmal: "no", nb: "no" },
      ...{ english: "en", engelska: "en", engelsk: "en" },
    },
  },
  shortName: { label: "ShortName" },
};

export function readUserFile(bytes: Uint8Array): Promise<Outcome<RowFile>> {
  return readRowFile(bytes, {
    columns: USER_COLUMNS,
    isHeading: (fields) => fields.has("email") && (fields.has("name") || fields.has("firstName")),
    whenNoHeading: "NoUserHeadings",
  });
}
