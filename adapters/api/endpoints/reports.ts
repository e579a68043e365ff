import { z } from "zod";
import { auditPackOf, collectPack } from "@/adapters/audit/pack.ts";
import { BENEFIT } from "@/adapters/reports/benefit.ts";
import { CO2 } from "@/adapters/reports/co2.ts";
import { CONGESTION } from "@/adapters/reports/congestion.ts";
import { ECO } from "@/adapters/reports/eco.ts";
import { ENVIRONMENTAL } from "@/adapters/reports/environmental.ts";
import { downloadOf } from "@/adapters/reports/files.ts";
import { FUEL } from "@/adapters/reports/fuel.ts";
import { FILTER_NAMES } from "@/adapters/reports/parts.ts";
import { SUMMARY } from "@/adapters/reports/summary.ts";
import { TRIP_LOG } from "@/adapters/reports/trip-log.ts";
import { hasAccess, succeed } from "@/domain/kernel/mod.ts";
import {
  addMailing,
  type Audit,
  listMailings,
  listReportTrips,
  type Mailing,
  MAILING_INTERVALS,
  removeMailing,
  REPORT_FORMATS,
  REPORT_IDS,
} from "@/domain/reports/mod.ts";
import { summarizeTrips } from "@/domain/trips/mod.ts";
import { asFile, type Endpoint, endpoint, NO_DATA } from "../endpoint.ts";
import { inPages, readerOf, reportEndpoint, wireReport } from "./report-shapes.ts";
import { presentScoredTrip, presentTotals, wireScoredTrip, wireTotals } from "./trip-shapes.ts";

const ids = z.array(z.string());
const wireMailing = z.object({
  id: z.string(),
  report: z.enum(REPORT_IDS),
  every: z.enum(MAILING_INTERVALS),
  format: z.enum(REPORT_FORMATS),
  next_day: z.iso.date().describe("It is sent that morning, and covers the week or month before."),
  imei: ids,
  driver_id: ids,
  department_id: ids,
  tag_id: ids,
  project_id: ids,
  type: ids,
});

const summaryCall = reportEndpoint(
  SUMMARY,
  "The distance of some days by type, vehicle, driver and period, with mileage allowance",
  {
    data: wireTotals.extend(wireReport.partial().shape).loose(),
  },
);

const totalsCall = endpoint({
  method: "GET",
  path: summaryCall.path,
  summary: summaryCall.summary,
  operation: summarizeTrips,
  wireNames: { imeis: "imei" },
  data: wireTotals,
  present: presentTotals,
});

export const REPORT_ENDPOINTS: Endpoint[] = [
  {
    ...summaryCall,
    access: "user",
    // The trip log shows every user its totals, so those need no right to see reports.
    call(actor, given, context) {
      const asksForTotals = [...Object.values(FILTER_NAMES), "format", "group"]
        .every((name) => name === "imei" || given.fields[name] === undefined);
      return (asksForTotals && !hasAccess(actor, "seeReports") ? totalsCall : summaryCall).call(
        actor,
        given,
        context,
      );
    },
  },
  reportEndpoint(TRIP_LOG, "The trips of some days, as the tax authority asks for them", {
    data: z.array(wireScoredTrip),
    async answer(actor, fields, paging, context) {
      const list = await listReportTrips(context.services.deps, actor, fields);
      if (!list.ok) return list;
      const trips = await inPages(list.value.byTime, list.value.count, paging);
      return succeed(trips.map((trip) => presentScoredTrip(trip, context)));
    },
  }),
  reportEndpoint(
    BENEFIT,
    "Car and fuel benefit for each holder, with the working, who drove and the forecast",
  ),
  reportEndpoint(
    CONGESTION,
    "Congestion tax and tolls: `total`, `business`, `private`, `benefit` and the `passages`",
  ),
  reportEndpoint(ECO, "Eco driving scores by driver, vehicle, period and trip"),
  reportEndpoint(FUEL, "Estimated fuel, electricity and their cost"),
  reportEndpoint(CO2, "Estimated CO2 by vehicle and month"),
  reportEndpoint(ENVIRONMENTAL, "The fleet by fuel, with idling, short trips and their trend"),
  endpoint({
    method: "GET",
    path: "triplog/reports/audit-pack",
    summary: "A signed ZIP with one vehicle's logbook for a year, and all that backs it",
    operation: collectPack,
    ...asFile("application/zip", (audit: Audit, context) => {
      const reader = readerOf(audit.actor, context);
      return downloadOf(auditPackOf(audit, reader), reader, context.services.stopping);
    }),
  }),
  endpoint({
    method: "GET",
    path: "triplog/reports/mailings",
    summary: "The reports that are mailed to you",
    operation: listMailings,
    data: z.array(wireMailing),
    present: (mailings) => mailings.map(presentMailing),
  }),
  endpoint({
    method: "POST",
    path: "triplog/reports/mailings/add",
    summary: "Has a report mailed to you each week or month",
    operation: addMailing,
    wireNames: FILTER_NAMES,
    data: wireMailing,
    present: presentMailing,
  }),
  endpoint({
    method: "POST",
    path: "triplog/reports/mailings/remove",
    summary: "Stops a mailing",
    operation: removeMailing,
    ...NO_DATA,
  }),
];

function presentMailing(
  { id, report, every, format, nextDay, choice }: Mailing,
): z.output<typeof wireMailing> {
  return {
    id,
    report,
    every,
    format,
    next_day: nextDay,
    imei: choice.imeis,
    driver_id: choice.driverIds,
    department_id: choice.departmentIds,
    tag_id: choice.tagIds,
    project_id: choice.projectIds,
    type: choice.types,
  };
}
