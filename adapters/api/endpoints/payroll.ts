import { z } from "zod";
import { payrollDownload } from "@/adapters/payroll/file.ts";
import { MEDIA_TYPES } from "@/adapters/reports/files.ts";
import { LANGUAGES } from "@/domain/kernel/mod.ts";
import {
  exportPayroll,
  getPayCodes,
  getPayroll,
  getPayrollFile,
  HOLD_REASONS,
  listPayrollExports,
  listTollBills,
  PAY_KINDS,
  PAYROLL_STATUSES,
  ROW_TYPES,
  setPayCodes,
  setTollBill,
  setTollBills,
  WARNING_KINDS,
  withdrawPayroll,
} from "@/domain/payroll/mod.ts";
import { type Endpoint, endpoint, inSnakeCase, instant, NO_DATA } from "../endpoint.ts";
import { grounds } from "./rates.ts";
import { flag, maybeNumber, maybeText, text } from "./shapes.ts";

const kind = z.enum(PAY_KINDS);
const unit = { imei: text, unit_name: text, registration_number: maybeText };

const row = z.object({
  id: text,
  type: z.enum(ROW_TYPES),
  user_id: text,
  employee_number: text,
  name: maybeText,
  kind,
  code: text,
  month_of_use: text,
  ...unit,
  currency: text,
  distance_m: maybeNumber,
  amount: z.number().describe("What is due, less `exported_before`. A correction can be negative."),
  exported_before: z.number(),
  workings: z.array(z.looseObject({ of: z.enum(["car", "fuel", "tollEstimate", "tollBill", "mileage"]) })),
});

const frozen = z.object({
  month: text,
  exported_at: instant,
  exported_by: text,
  currency: text,
  row_count: z.int(),
  held_count: z.int(),
  language: z.enum(LANGUAGES),
});

const withdrawal = frozen.extend({ withdrawn_at: instant, withdrawn_by: text });

export const PAYROLL_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "GET",
    path: "payroll/month",
    summary: "A month's payroll rows: as they were frozen, or as they would be now with what is missing",
    operation: getPayroll,
    ...inSnakeCase(z.object({
      month: text,
      status: z.enum(PAYROLL_STATUSES),
      currency: text,
      skipped_from: maybeText,
      export: frozen.nullable().describe("The file that holds the month."),
      may_withdraw: flag,
      withdrawals: z.array(withdrawal),
      rows: z.array(row),
      totals: z.array(z.object({ kind, code: text, amount: z.number(), corrections: z.number() })),
      held: z.array(row.extend({
        user_id: maybeText,
        employee_number: maybeText,
        amount: maybeNumber,
        reason: z.enum(HOLD_REASONS),
      })).describe("Rows that the file would leave out."),
      warnings: z.array(
        z.object({ ...unit, user_id: text, name: maybeText, month: text, tenure_id: text }).partial()
          .extend({ kind: z.enum(WARNING_KINDS) }),
      ),
      grounds: grounds.nullable(),
      fingerprint: maybeText,
    })),
  }),
  endpoint({
    method: "POST",
    path: "payroll/export",
    summary: "Freeze a month's payroll. Asking again gives the same export",
    operation: exportPayroll,
    fromRequest: ["language"],
    ...inSnakeCase(frozen),
  }),
  endpoint({
    method: "POST",
    path: "payroll/withdraw",
    summary: "Undo the last export, so that its month is open again",
    operation: withdrawPayroll,
    ...inSnakeCase(withdrawal),
  }),
  endpoint({
    method: "GET",
    path: "payroll/exports",
    summary: "The frozen months, newest first",
    operation: listPayrollExports,
    ...inSnakeCase(z.array(frozen)),
  }),
  endpoint({
    method: "GET",
    path: "payroll/file",
    summary: "A frozen month as CSV or XLSX",
    operation: getPayrollFile,
    data: z.never(),
    files: [MEDIA_TYPES.csv, MEDIA_TYPES.xlsx],
    present: (file, { services }) => payrollDownload(file, services),
  }),
  endpoint({
    method: "GET",
    path: "payroll/codes",
    summary: "The pay code of each kind of row",
    operation: getPayCodes,
    ...inSnakeCase(z.array(z.object({ kind, code: text }))),
  }),
  endpoint({
    method: "POST",
    path: "payroll/codes/edit",
    summary: "Change pay codes for the files to come",
    operation: setPayCodes,
    ...NO_DATA,
  }),
  endpoint({
    method: "GET",
    path: "payroll/toll-bills",
    summary: "Each unit's estimated and billed tolls for a month",
    operation: listTollBills,
    ...inSnakeCase(z.object({
      month: text,
      is_over: flag,
      currency: text,
      rows: z.array(z.object({
        ...unit,
        estimate: maybeNumber,
        bill: z.object({ total: z.number(), entered_by: text, entered_at: instant }).nullable(),
      })),
    })),
  }),
  endpoint({
    method: "POST",
    path: "payroll/toll-bills/set",
    summary: "Replace a unit's estimated tolls for a month with the billed total",
    operation: setTollBill,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "payroll/toll-bills/set-many",
    summary: "The same for several units at once",
    operation: setTollBills,
    ...NO_DATA,
  }),
];
