// A report's page: its filter is in the address, and with `format=` the same address gives a file.
import { LOCALES } from "@/adapters/i18n/mod.ts";
import { type ListedReport, REPORTS } from "@/adapters/reports/catalogue.ts";
import type { Report, Row, Table } from "@/adapters/reports/description.ts";
import { fileInput, reportDownloadOf } from "@/adapters/reports/files.ts";
import { FILTER_NAMES } from "@/adapters/reports/parts.ts";
import {
  type Context,
  type Handlers,
  HttpError,
  page,
  type PageResult,
  seeOther,
} from "@/adapters/web/mod.ts";
import type { Options } from "@/components/forms/Field.tsx";
import { type Form, formOf } from "@/components/forms/form.ts";
import { PATHS, withQuery } from "@/components/links.ts";
import { itemOptions, unitOptions } from "@/components/options.ts";
import { type Paged, pageInUrl } from "@/components/Pager.tsx";
import { byName } from "@/components/name-order.ts";
import { NO_DRIVER_ID } from "@/domain/attestation/mod.ts";
import { type Outcome, parseInput, type Refusal, succeed } from "@/domain/kernel/mod.ts";
import { listItems } from "@/domain/lists/mod.ts";
import { addMailing, REPORT_IDS } from "@/domain/reports/mod.ts";
import { borrowedUnits, listDrivers } from "@/domain/trips/mod.ts";
import { isLockedOut, knownUnits } from "@/domain/units/mod.ts";
import { asker, valueOrErrorPage } from "./answers.ts";
import { type Fields, fieldsOf, readFields } from "./body.ts";
import { type PortalState, todayOf } from "./page-state.ts";
import { STATUS_OF } from "./status.ts";

const ROWS_ON_A_PAGE = 50;

export interface ReportPageData {
  listed: ListedReport;
  /** Null when the filter was refused. */
  report: Report | null;
  tables: (Paged<Row> & { table: Table })[];
  /** By the names in the address. */
  options: Record<Exclude<typeof FILTER_NAMES[keyof typeof FILTER_NAMES], "type">, Options>;
  filterForm: Form;
  mailForm: Form;
}

type Ctx = Context<PortalState>;

export function reportHandlers(
  idOf: (ctx: Ctx) => string | undefined,
): Handlers<PortalState, ReportPageData> {
  function listedOf(ctx: Ctx): ListedReport {
    const id = REPORT_IDS.find((known) => known === idOf(ctx));
    if (!id) throw new HttpError(404);
    return REPORTS[id];
  }
  return {
    GET: (ctx) => view(ctx, listedOf(ctx)),
    async POST(ctx) {
      const { deps, actor } = ctx.state;
      const listed = listedOf(ctx);
      const fields = valueOrErrorPage(await readFields(ctx.req));
      const added = await addMailing(deps, actor, { ...inputOf(queryOf(ctx)), ...fields, report: listed.id });
      return added.ok
        ? seeOther(withQuery(`${PATHS.reports}/mailings`, { notice: "Saved" }))
        : await view(ctx, listed, { fields, refusal: added });
    },
  };
}

async function view(
  ctx: Ctx,
  listed: ListedReport,
  posted?: { fields: Fields; refusal: Refusal },
): Promise<Response | PageResult<ReportPageData>> {
  const { url, state } = ctx;
  const { t } = state;
  state.title = t("Reports");
  const query = queryOf(ctx);
  const [opened, options] = await Promise.all([
    listed.open(state, inputOf(query)),
    optionsFor(state, listed),
  ]);
  const file = opened.ok && query.format && !posted ? fileFor(opened.value, state, query) : null;
  if (file?.ok) return file.value;

  const refusal = opened.ok ? file ?? undefined : opened;
  const report = opened.ok ? opened.value : null;
  const named = refusal && {
    ...refusal,
    problems: refusal.problems.map(({ field = "", ...problem }) => ({
      ...problem,
      field: ["from", "to"].includes(field) ? field : undefined,
    })),
  };
  const reason = (posted?.refusal ?? refusal)?.reason;
  return page({
    listed,
    report,
    options,
    tables: await Promise.all(
      (report?.tables ?? []).filter(({ rowCount }) => rowCount > 0).map(async (table) => {
        const pages = Math.ceil(table.rowCount / ROWS_ON_A_PAGE);
        const page = query.table === table.key ? Math.min(pages, pageInUrl(url)) : 1;
        return { table, page, pages, rows: await table.rows((page - 1) * ROWS_ON_A_PAGE, ROWS_ON_A_PAGE) };
      }),
    ),
    filterForm: formOf(t, query, named),
    mailForm: formOf(t, posted?.fields ?? { every: "month", format: "pdf" }, posted?.refusal, "mail"),
  }, { status: reason && STATUS_OF[reason] });
}

function fileFor(report: Report, state: PortalState, query: Fields): Outcome<Response> {
  const wanted = parseInput(fileInput, query);
  if (!wanted.ok) return wanted;
  const { format = "pdf", table } = wanted.value;
  const file = reportDownloadOf(report, state, { format, table }, state.stopping);
  return file.ok ? succeed(file.value.response()) : file;
}

/** With no range it is this month so far. */
function queryOf({ url, state }: Ctx): Fields {
  const today = todayOf(state);
  const query: Fields = { from: `${today.with({ day: 1 })}`, to: `${today}`, ...fieldsOf(url.searchParams) };
  for (const name of Object.values(FILTER_NAMES)) {
    query[name] = url.searchParams.getAll(name).flatMap((text) => text.split(",")).filter(Boolean);
  }
  return query;
}

function inputOf(query: Fields): Fields {
  return {
    ...query,
    ...Object.fromEntries(Object.entries(FILTER_NAMES).map(([field, name]) => [field, query[name]])),
  };
}

async function optionsFor(
  state: PortalState,
  { evenIfLocked }: ListedReport,
): Promise<ReportPageData["options"]> {
  const { deps: { store }, actor, language, t } = state;
  const ask = asker(state);
  const items = async (kind: string): Promise<Options> => itemOptions(await ask(listItems, { kind }));
  const [known, borrowed, drivers, department_id, tag_id, project_id] = await Promise.all([
    knownUnits(store, actor),
    borrowedUnits(store, actor),
    ask(listDrivers),
    items("departments"),
    items("tags"),
    items("projects"),
  ]);
  const units = [...known.filter((unit) => evenIfLocked || !isLockedOut(actor, unit)), ...borrowed];
  return {
    imei: unitOptions(units.sort(byName(LOCALES[language]))),
    driver_id: drivers.length > 1 ? [...itemOptions(drivers), [NO_DRIVER_ID, t("NoDriver")]] : [],
    department_id,
    tag_id,
    project_id,
  };
}
