// Runs off the main thread, since a wide table or a long workbook takes seconds to read.
import { type Outcome, succeed } from "@/domain/kernel/mod.ts";
import { readTable, type Row } from "./table.ts";

export interface Order {
  bytes: Uint8Array;
  isWorkbook: boolean;
  maxDataRows: number;
}

async function read({ bytes, isWorkbook, maxDataRows }: Order): Promise<Outcome<Row[][]>> {
  if (isWorkbook) return await (await import("./workbook.ts")).readWorkbook(bytes);
  const table = readTable(bytes, maxDataRows);
  return table.ok ? succeed([table.value]) : table;
}

self.onmessage = async ({ data }: MessageEvent<Order>) => self.postMessage(await read(data));
