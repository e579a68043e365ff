import { z } from "zod";
import {
  AUTOPLAN_FAILURES,
  getAutoplan,
  reportToAutoplan,
  setAutoplanAutomatic,
} from "@/domain/autoplan/mod.ts";
import {
  CAUTION_KINDS,
  DRIVETRAINS,
  forecastTaxYear,
  getTaxFacts,
  LIMIT_KINDS,
  listBenefits,
  listMileage,
  NORWEGIAN_METHODS,
  OUTLOOKS,
  PAYERS,
  setHolderTerms,
  setTaxFacts,
  TOLL_CLASSES,
  TOLL_SPLITS,
} from "@/domain/tax/mod.ts";
import { type Endpoint, endpoint, inSnakeCase, instant, NO_DATA } from "../endpoint.ts";
import { grounds } from "./rates.ts";
import { flag, maybeNumber, maybeText, tenure, text } from "./shapes.ts";

export const ofUnit = z.object({
  imei: text,
  unit_name: text,
  registration_number: maybeText,
  driver_id: maybeText,
});
export const ofDriver = ofUnit.extend({ driver_name: maybeText });
export const IMEI_ON_WIRE = { wireNames: { imeis: "imei" } };

const use = z.object({
  business_m: z.int(),
  private_m: z.int().describe("With what is to review and what is unexplained."),
  to_review_m: z.int(),
  unexplained_m: z.int(),
  private_days: z.int(),
});

const lines = z.array(z.object({
  label: text,
  factors: z.union([
    z.object({ percent: maybeNumber, of: maybeNumber }),
    z.object({ quantity: maybeNumber, measure: text, at: maybeNumber }),
  ]).nullable(),
  amount: maybeNumber,
  is_sum: flag,
}));

const values = { car_value: maybeNumber, fuel_value: maybeNumber };
const allowance = { amount: maybeNumber, tax_free_amount: maybeNumber };

const kilometres = z.object({
  odometer_km: z.int(),
  total_km: z.int(),
  business_km: z.int(),
  private_km: z.int(),
});
const attempt = kilometres.extend({
  month: text,
  registration_number: text,
  at: instant,
  by_name: maybeText.describe("Null when it was automatic."),
  failure: z.enum(AUTOPLAN_FAILURES).nullable(),
});

export const TAX_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "GET",
    path: "terminal/tax",
    summary: "What tax and tolls know of a unit, and who pays what for each holder",
    operation: getTaxFacts,
    ...inSnakeCase(z.object({
      drivetrain: z.enum(DRIVETRAINS).nullable(),
      model_year: maybeNumber,
      reduced_price: maybeNumber,
      charged_at_work: flag,
      norwegian_method: z.enum(NORWEGIAN_METHODS),
      electric_range_miles: maybeNumber,
      meets_rde2: flag.nullable(),
      advisory_pence_per_mile: maybeNumber,
      toll_class: z.enum(TOLL_CLASSES).nullable(),
      toll_agreement: flag,
      toll_split: z.enum(TOLL_SPLITS),
      holders: z.array(tenure.extend({
        fuel_paid_by: z.enum(PAYERS),
        tolls_paid_by: z.enum(PAYERS),
        monthly_payment: z.number(),
        capital_contribution: z.number(),
      })),
    })),
  }),
  endpoint({
    method: "POST",
    path: "terminal/tax/edit",
    summary: "Change a unit's tax facts",
    operation: setTaxFacts,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "terminal/holders/terms",
    summary: "Say who pays for fuel and tolls in a holder's period, and what the holder pays",
    operation: setHolderTerms,
    ...NO_DATA,
  }),
  endpoint({
    method: "GET",
    path: "tax/benefits",
    summary: "Car and fuel benefit for each holder, with the working",
    operation: listBenefits,
    ...IMEI_ON_WIRE,
    ...inSnakeCase(z.object({
      currency: text,
      ...values,
      rows: z.array(ofDriver.extend({
        tax_year: text,
        yearly_value: maybeNumber,
        ...values,
        lines,
        fuel_lines: lines,
        use,
        months: z.array(
          z.object({
            month: text,
            days_held: z.int(),
            gross_value: maybeNumber,
            payment: maybeNumber,
            ...values,
            lines,
            use,
          }),
        ),
      })),
      cautions: z.array(ofDriver.extend({ kind: z.enum(CAUTION_KINDS), month: text }))
        .describe("Values that rest on minor use, and private driving that is in no holder's figures."),
      grounds,
    })),
  }),
  endpoint({
    method: "GET",
    path: "tax/mileage",
    summary: "Mileage allowance for each driver, unit, month and rate",
    operation: listMileage,
    ...IMEI_ON_WIRE,
    ...inSnakeCase(z.object({
      currency: text,
      ...allowance,
      rows: z.array(ofDriver.extend({
        month: text,
        distance_m: z.number(),
        rate_name: maybeText,
        ...allowance,
        rate: maybeNumber.describe("SEK per mil, NOK per km, or pence per mile."),
      })),
      grounds,
    })),
  }),
  endpoint({
    method: "GET",
    path: "tax/forecast",
    summary: "Where this tax year is heading against the limits that change a driver's tax",
    operation: forecastTaxYear,
    ...IMEI_ON_WIRE,
    ...inSnakeCase(z.object({
      tax_year: text,
      rows: z.array(ofDriver.extend({
        last_day: z.iso.date(),
        use,
        limits: z.array(z.object({
          kind: z.enum(LIMIT_KINDS),
          limit: z.number().describe("Days for `minorUseDays`, and otherwise metres."),
          so_far: z.number().describe("For minor use, in all the employer's cars."),
          last_day: z.iso.date(),
          expected: maybeNumber,
          outlook: z.enum(OUTLOOKS),
          passes_on: z.iso.date().nullable(),
        })),
      })),
    })),
  }),
  endpoint({
    method: "GET",
    path: "terminal/autoplan",
    summary: "Last month's kilometres, and what has been reported to Autoplan",
    operation: getAutoplan,
    ...inSnakeCase(z.object({
      available: flag,
      automatic: flag,
      month: text,
      is_open: flag,
      kilometres: kilometres.nullable(),
      attempts: z.array(attempt),
    })),
  }),
  endpoint({
    method: "POST",
    path: "terminal/autoplan/report",
    summary: "Report last month's kilometres to Autoplan, on days 1 to 4",
    operation: reportToAutoplan,
    ...inSnakeCase(attempt),
  }),
  endpoint({
    method: "POST",
    path: "terminal/autoplan/automatic",
    summary: "Turn automatic reporting to Autoplan on or off",
    operation: setAutoplanAutomatic,
    ...NO_DATA,
  }),
];
