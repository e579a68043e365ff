// A month's rows are what is due up to it, less what has been exported. So every change comes out exactly once.
import { monthAfter, monthAt } from "@/domain/attestation/mod.ts";
import { compareNames, digestOf, type Outcome, succeed } from "@/domain/kernel/mod.ts";
import { type Grounds, isAboutMinorUse, sumOfKnown, toCents, unitNameOf } from "@/domain/tax/mod.ts";
import type { TollDeps } from "@/domain/tolls/mod.ts";
import { deletedUntilMs } from "@/domain/trips/mod.ts";
import type { Books } from "./books.ts";
import { payCodesOf } from "./codes.ts";
import { duesOf } from "./dues.ts";
import { type Employee, employeesOf } from "./employees.ts";
import { frozenRowsOf, type PayrollExport } from "./frozen.ts";
import { MONTHS_BACK, PAY_KINDS, payMonthOf } from "./kinds.ts";
import type { Due, HeldRow, PayCaution, PayRow } from "./row.ts";

/** Enough for the tax year before this one to be mended. It also keeps the work from growing for ever. */
const CORRECTED_MONTHS = 24;

/** No later file can take these, so they are shown with their own month and then let go. */
const LASTING_REASONS: readonly HeldRow["reason"][] = ["noDriver", "removedUser", "otherCurrency"];

export interface Draft {
  rows: PayRow[];
  held: HeldRow[];
  dues: Due[];
  /** Those of the months that this file is the first to settle, or that it corrects. */
  cautions: PayCaution[];
  grounds: Grounds;
  /** Changes with anything in the file, and with what is held back. */
  fingerprint: string;
}

type Difference = Omit<HeldRow, "type" | "code" | "name" | "employeeNumber" | "reason">;

/** `month` must be after those of `exports`. */
export async function draftOf(
  deps: TollDeps,
  books: Books,
  exports: readonly PayrollExport[],
  month: string,
): Promise<Outcome<Draft>> {
  const [{ store }, { accountId }] = [deps, books.actor];
  const lastExported = exports.at(-1)?.month;
  const [start, oldest] = [
    exports[0]?.month ?? month,
    monthAfter(lastExported ?? month, 1 - CORRECTED_MONTHS),
  ];
  const first = start > oldest ? start : oldest;
  const found = await duesOf(deps, books, { first, last: month });
  if (!found.ok) return found;
  const files = await Promise.all(
    exports.filter((one) => one.month >= first).map((one) => frozenRowsOf(store, accountId, one)),
  );
  const differences = differencesOf(found.value.dues, files.flat().filter((row) => payMonthOf(row) >= first));
  const [codes, employees] = await Promise.all([
    payCodesOf(store, accountId),
    employeesOf(store, accountId, differences.flatMap(({ userId }) => userId ?? [])),
  ]);

  const deleted = await Promise.all(books.units.map((unit) => deletedUntilMs(store, unit)));
  const lastCutMonth = monthAt(Math.max(0, ...deleted), books.timeZone);

  const rows: PayRow[] = [];
  const held: HeldRow[] = [];
  for (const difference of differences) {
    const { userId, amount, kind, currency } = difference;
    const employee = employees.get(userId ?? "");
    const { name = null, employeeNumber = null } = employee ?? {};
    const payMonth = payMonthOf(difference);
    const type = payMonth === month
      ? "regular"
      : lastExported && payMonth <= lastExported
      ? "correction"
      : "skipped";
    // Trips that are deleted for their age must not take back what was paid for them.
    if (type === "correction" && difference.monthOfUse <= lastCutMonth) continue;
    const row = { ...difference, type, name, employeeNumber, code: codes[kind] } as const;
    const isAtHome = currency === books.currency;
    if (userId && employeeNumber && amount !== null && isAtHome) {
      rows.push({ ...row, userId, employeeNumber, amount });
      continue;
    }
    const reason = holdReasonOf(employee, isAtHome);
    const isLetGo = type === "correction" && row.exportedBefore === 0 && LASTING_REASONS.includes(reason);
    if (!isLetGo) held.push({ ...row, reason });
  }
  rows.sort(inFileOrder);
  held.sort(inFileOrder);
  const seen = [
    rows.map(({ id, employeeNumber, code, amount }) => [id, employeeNumber, code, amount]),
    held.map(({ id }) => id),
  ];
  const changed = new Set(
    [...rows, ...held].filter(({ kind }) => kind === "carBenefit").map((row) =>
      row.imei + row.userId + row.monthOfUse
    ),
  );
  const firstNew = lastExported ? monthAfter(lastExported, 1) : month;
  const cautions = found.value.cautions.filter(({ kind, imei, driverId, month }) =>
    month >=
      monthAfter(firstNew, -MONTHS_BACK[kind === "tollsWithoutRoute" ? "tollBenefit" : "fuelBenefit"]) ||
    (isAboutMinorUse(kind) && changed.has(imei + driverId + month))
  );
  return succeed({ ...found.value, rows, held, cautions, fingerprint: await digestOf(JSON.stringify(seen)) });
}

function differencesOf(dues: readonly Due[], exported: readonly PayRow[]): Difference[] {
  const differences = new Map<string, Difference>();
  for (const { unit, working, amount, distanceM = null, ...due } of dues) {
    const id = [due.userId, unit.unitId, due.kind, due.monthOfUse, due.currency].join("_");
    const sofar = differences.get(id);
    differences.set(id, {
      ...due,
      ...unitNameOf(unit),
      id,
      unitId: unit.unitId,
      exportedBefore: 0,
      amount: sofar ? sumOfKnown([sofar.amount, amount]) : amount,
      distanceM: distanceM === null ? null : distanceM + (sofar?.distanceM ?? 0),
      workings: [...sofar?.workings ?? [], working],
    });
  }
  for (const row of exported) {
    const sofar = differences.get(row.id) ??
      { ...row, amount: 0, distanceM: 0, exportedBefore: 0, workings: [] };
    differences.set(row.id, {
      ...sofar,
      amount: sumOfKnown([sofar.amount, -row.amount]),
      distanceM: row.distanceM === null ? null : (sofar.distanceM ?? 0) - row.distanceM,
      exportedBefore: toCents(sofar.exportedBefore + row.amount),
    });
  }
  return [...differences.values()].filter(({ amount }) => amount !== 0);
}

function holdReasonOf(employee: Employee | undefined, isAtHome: boolean): HeldRow["reason"] {
  if (!employee) return "noDriver";
  if (!isAtHome) return "otherCurrency";
  if (employee.employeeNumber) return "unknownAmount";
  return employee.isRemoved ? "removedUser" : "noEmployeeNumber";
}

function inFileOrder(a: PayRow | HeldRow, b: PayRow | HeldRow): number {
  return compareNames(a.employeeNumber ?? "", b.employeeNumber ?? "") ||
    compareNames(a.userId ?? "", b.userId ?? "") ||
    PAY_KINDS.indexOf(a.kind) - PAY_KINDS.indexOf(b.kind) || compareNames(b.monthOfUse, a.monthOfUse) ||
    compareNames(a.id, b.id);
}
