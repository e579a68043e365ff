import { z } from "zod";
import { MAX_TOLL_FILE_KB } from "@/adapters/import/tolls/json.ts";
import { readStationFile } from "@/adapters/import/tolls/station-file.ts";
import { readZoneFile } from "@/adapters/import/tolls/zone-file.ts";
import {
  addPassage,
  DOUBTS,
  HOUR_RULES,
  importTollStations,
  importTollZone,
  listTollBenefits,
  listTolls,
  listTollStations,
  PASSAGE_STATES,
  PASSAGE_USES,
  removePassage,
  setTollStation,
} from "@/domain/tolls/mod.ts";
import { type Endpoint, endpoint, inSnakeCase, instant, NO_DATA } from "../endpoint.ts";
import { grounds } from "./rates.ts";
import { flag, maybeNumber, maybeText, text } from "./shapes.ts";
import { IMEI_ON_WIRE, ofDriver, ofUnit } from "./tax.ts";

const amounts = {
  total: maybeNumber,
  business: maybeNumber,
  private: maybeNumber.describe("With the trips that are still to review."),
  to_review: maybeNumber,
  benefit: maybeNumber.describe("The private part that the employer pays."),
  hidden: maybeNumber.describe("The part of the total that is on trips whose passages you may not see."),
};

const ofMonth = ofDriver.extend({ month: text, currency: text });
const imported = z.object({ at: instant, count: z.int() }).nullable();

export const passage = ofUnit.extend({
  at: instant,
  trip_start: instant,
  station_id: text,
  station_name: text,
  scheme: text,
  use: z.enum(PASSAGE_USES),
  state: z.enum(PASSAGE_STATES),
  decided_by_id: maybeText,
  doubt: z.enum(DOUBTS).nullable().describe("A doubtful passage is counted until someone removes it."),
  currency: text,
  price: maybeNumber.describe("On its own, before hour rules and caps."),
  amount: maybeNumber,
});

const unseen = z.array(ofUnit.extend({
  period: text.describe("The month."),
  reason: z.enum(["noRoute", "noTollData"]),
  may_be_benefit: flag,
})).describe("Trips whose passages cannot be found, and so are in no sum.");

export const TOLL_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "GET",
    path: "triplog/passages/list",
    summary: "Toll passages, and their sums for each unit, driver and month",
    operation: listTolls,
    ...IMEI_ON_WIRE,
    ...inSnakeCase(z.object({
      currency: text,
      ...amounts,
      sums: z.array(ofMonth.extend(amounts)),
      passages: z.array(passage),
      unseen,
      prices_from_later: flag,
      grounds,
    })),
  }),
  endpoint({
    method: "GET",
    path: "tax/toll-benefits",
    summary:
      "The taxable benefit of tolls for each unit, driver and month, also for locked units, by whole months",
    operation: listTollBenefits,
    ...IMEI_ON_WIRE,
    ...inSnakeCase(z.object({
      currency: text,
      benefit: maybeNumber,
      unseen,
      prices_from_later: flag,
      grounds,
      rows: z.array(ofMonth.extend({ total: maybeNumber, benefit: maybeNumber })),
    })),
  }),
  endpoint({
    method: "POST",
    path: "triplog/passages/add",
    summary: "Add a passage, confirm a doubtful one, or bring back a removed one",
    operation: addPassage,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "triplog/passages/delete",
    summary: "Say that a passage was not made",
    operation: removePassage,
    ...NO_DATA,
  }),
  endpoint({
    method: "GET",
    path: "triplog/passages/stations",
    summary: "The toll stations, and when Norway's and London's were imported",
    operation: listTollStations,
    ...inSnakeCase(z.object({
      norway: imported,
      london: imported,
      stations: z.array(z.object({
        id: text,
        name: text,
        scheme: text,
        project: maybeText,
        closed: flag,
        one_way: flag,
        bearing_deg: maybeNumber,
        price: maybeNumber,
        rush_price: maybeNumber,
        hour_rule: z.object({ group: text, minutes: z.int(), charges: z.enum(HOUR_RULES) }).nullable(),
      })),
    })),
  }),
  endpoint({
    method: "POST",
    path: "staff/tolls/import-stations",
    summary: "Import Norway's toll stations from NVDB's JSON or a CSV file, which is the body",
    operation: importTollStations,
    fixed: { stations: undefined, leftOut: undefined },
    upload: { maxKb: MAX_TOLL_FILE_KB, read: readStationFile },
    ...inSnakeCase(z.object({ imported: z.int(), closed: z.int(), left_out: z.int() })),
  }),
  endpoint({
    method: "POST",
    path: "staff/tolls/import-zone",
    summary: "Import London's congestion charge zone from a GeoJSON file, which is the body",
    operation: importTollZone,
    fixed: { area: undefined },
    upload: { maxKb: MAX_TOLL_FILE_KB, read: readZoneFile },
    ...inSnakeCase(z.object({ parts: z.int(), corners: z.int() })),
  }),
  endpoint({
    method: "POST",
    path: "staff/tolls/station",
    summary: "Set the direction that pays at a Norwegian station, or its group's hour rule",
    operation: setTollStation,
    ...NO_DATA,
  }),
];
