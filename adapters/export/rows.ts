import type { Row, Table } from "@/adapters/reports/description.ts";
import { nextTurn } from "@/domain/tracking/mod.ts";

const ROWS_READ_AT_ONCE = 200;

/** Writing this many takes a few milliseconds. */
const ROWS_IN_A_TURN = 100;

/** All the rows, with turns for other requests between. */
export async function* rowsInTurns(table: Table): AsyncGenerator<Row[]> {
  for (let offset = 0; offset < table.rowCount; offset += ROWS_READ_AT_ONCE) {
    const rows = await table.rows(offset, ROWS_READ_AT_ONCE);
    for (let first = 0; first < rows.length; first += ROWS_IN_A_TURN) {
      await nextTurn();
      yield rows.slice(first, first + ROWS_IN_A_TURN);
    }
  }
}
