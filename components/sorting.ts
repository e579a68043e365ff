// A table's order lives in the URL: `?sort=COLUMN`, and `&order=1` for descending.
import type { Column } from "./Table.tsx";
import { withQuery } from "./links.ts";
import { byText } from "./name-order.ts";

type TextsOf<Row, Name extends string> = Record<Name, (row: Row) => string | null>;

/** The first column is the order at first. `by` gives what a sortable column needs. */
export function sortedInUrl<Row, Name extends string>(
  rows: readonly Row[],
  texts: TextsOf<Row, Name>,
  { url, locale }: { url: URL; locale: string },
): { rows: Row[]; by(name: Name): NonNullable<Column<Row>["sort"]> } {
  const names = Object.keys(texts) as [Name, ...Name[]];
  const chosen = names.find((name) => name === url.searchParams.get("sort")) ?? names[0];
  const isDescending = url.searchParams.get("order") === "1";
  const compare = byText(locale);
  const textOf = (row: Row): string => texts[chosen](row) ?? "";
  return {
    rows: rows.toSorted((a, b) => compare(textOf(a), textOf(b)) * (isDescending ? -1 : 1)),
    by: (sort) => ({
      to: withQuery(url, { sort, order: Number(sort === chosen && !isDescending), page: null }),
      now: sort !== chosen ? undefined : isDescending ? "descending" : "ascending",
    }),
  };
}
