// A report's call is made from its description: its figures and tables become the fields of `data`.
import { z } from "zod";
import type { Fields } from "@/adapters/http/body.ts";
import { reportOf } from "@/adapters/reports/catalogue.ts";
import { rounded } from "@/adapters/reports/cells.ts";
import {
  type Cell,
  type Kind,
  type Reader,
  type Report,
  type ReportDefinition,
  richCell,
  textOf,
} from "@/adapters/reports/description.ts";
import { fileInput, MEDIA_TYPES, reportDownloadOf } from "@/adapters/reports/files.ts";
import { FILTER_NAMES } from "@/adapters/reports/parts.ts";
import type { Deps } from "@/adapters/server/deps.ts";
import {
  operation,
  type Outcome,
  type Paging,
  pagingInput,
  SECOND_MS,
  succeed,
} from "@/domain/kernel/mod.ts";
import type { Scope } from "@/domain/reports/mod.ts";
import { nextTurn } from "@/domain/tracking/mod.ts";
import { type Endpoint, endpoint, type Presenting } from "../endpoint.ts";

const ROWS_AT_ONCE = 1000;

const answerInput = fileInput.extend(pagingInput);

export const wireReport = z.looseObject({
  currency: z.string().describe("Of all money, which is in its main unit."),
  notes: z.array(z.object({ kind: z.enum(["warning", "method"]), text: z.string() })),
  row_counts: z.record(z.string(), z.int()).describe("For each table, how many rows it has on all pages."),
}).describe(
  "Each headline figure is a field, and each table a list. Null is unknown. `limit` and `offset` page every table.",
);

interface OwnShape {
  data?: z.ZodType;
  /** In place of the figures and tables. */
  answer?(
    actor: Reader["actor"],
    fields: Fields,
    paging: Paging,
    context: Presenting,
  ): Promise<Outcome<unknown>>;
}

export function reportEndpoint<Found extends { scope: Scope }>(
  definition: ReportDefinition<Found>,
  summary: string,
  { data = wireReport, answer }: OwnShape = {},
): Endpoint {
  const row = {
    ...{ method: "GET", path: `triplog/reports/${definition.id}`, summary, data } as const,
    wireNames: FILTER_NAMES,
    files: Object.values(MEDIA_TYPES),
    present: (value: unknown) => value,
  };
  const input = definition.operation.input.extend(answerInput.shape);
  // The wording needs the caller's language, which only the call has.
  const callWith = (context?: Presenting): Endpoint =>
    endpoint({
      ...row,
      operation: operation({
        access: "seeReports",
        input,
        async run(deps: Deps, actor, fields) {
          const { format, table, limit, offset } = answerInput.parse(fields);
          if (!format && answer && context) return await answer(actor, fields, { limit, offset }, context);
          const found = await definition.operation(deps, actor, fields);
          if (!found.ok || !context) return found;
          const reader = readerOf(actor, context);
          const report = reportOf(definition, found.value, reader);
          if (!format) return succeed(await presentReport(report, { limit, offset }, context));
          return reportDownloadOf(report, reader, { format, table }, context.services.stopping);
        },
      }),
    });
  return { ...callWith(), call: (actor, given, context) => callWith(context).call(actor, given, context) };
}

export function readerOf(actor: Reader["actor"], { services, t, language }: Presenting): Reader {
  return { deps: services.deps, actor, t, language };
}

/** Reads a long list a part at a time, with turns for other requests between. */
export async function inPages<Item>(
  read: (offset: number, limit: number) => Item[] | Promise<Item[]>,
  count: number,
  { limit, offset }: Paging,
): Promise<Item[]> {
  const end = limit === -1 ? count : Math.min(count, offset + limit);
  const items: Item[] = [];
  for (let first = offset; first < end; first += ROWS_AT_ONCE) {
    if (first > offset) await nextTurn();
    items.push(...await read(first, Math.min(ROWS_AT_ONCE, end - first)));
  }
  return items;
}

async function presentReport(
  report: Report,
  paging: Paging,
  context: Presenting,
): Promise<z.output<typeof wireReport>> {
  const data: z.output<typeof wireReport> = {
    ...Object.fromEntries(
      report.figures.map((figure) => [figure.key, wireValue(figure, figure.kind, context)]),
    ),
    currency: report.scope.account.currency,
    notes: report.notes.map((note) => ({ kind: note.kind, text: textOf(note) })),
    row_counts: Object.fromEntries(report.tables.map(({ key, rowCount }) => [key, rowCount])),
  };
  for (const { key, columns, rows, rowCount } of report.tables) {
    data[key] = (await inPages(rows, rowCount, paging)).map(({ cells }) =>
      Object.fromEntries(columns.map(({ key, kind }, index) => [key, wireValue(cells[index], kind, context)]))
    );
  }
  return data;
}

function wireValue(cell: Cell, columnKind: Kind, { instant }: Presenting): string | number | null {
  const { value = null, kind = columnKind, code } = richCell(cell);
  if (code !== undefined) return code;
  if (typeof value !== "number") return value;
  if (kind === "time" || kind === "moment") return instant(value);
  return kind === "duration" ? Math.round(value / SECOND_MS) : rounded(value, kind);
}
