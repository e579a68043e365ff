import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { inflateSync } from "node:zlib";
import { parse } from "csv-parse/sync";
import readXlsx from "read-excel-file/node";

/** A report's file, through the API. */
export async function download(server, user, report, fields, headers = {}) {
  const response = await fetch(
    `${server.url}/api/v1/triplog/reports/${report}?${new URLSearchParams(fields)}`,
    {
      headers: { authorization: `Bearer ${user.token}`, ...headers },
    },
  );
  const bytes = await response.bytes();
  assert.equal(response.status, 200, new TextDecoder().decode(bytes.subarray(0, 300)));
  return Object.assign(bytes, { headers: response.headers });
}

export const csvRows = (bytes, delimiter = ",") =>
  parse(Buffer.from(bytes), { bom: true, columns: true, delimiter });

/** Each sheet's rows by its name, as objects by their headings. */
export async function sheetsOf(bytes) {
  const sheets = await readXlsx(Buffer.from(bytes));
  return Object.fromEntries(sheets.map(({ sheet, data: [headings, ...rows] }) => [
    sheet,
    rows.map((row) => Object.fromEntries(headings.map((heading, index) => [heading, row[index]]))),
  ]));
}

/** The lines of text that a PDF's pages draw, read back through its fonts' own tables of letters. */
export function pdfLines(bytes) {
  const file = Buffer.from(bytes).toString("latin1");
  const objects = new Map(
    [...file.matchAll(/^(\d+) 0 obj\n([^]*?)\nendobj/gm)].map(([, id, body]) => [id, body]),
  );
  const streamOf = (id) =>
    inflateSync(Buffer.from(objects.get(id).match(/stream\n([^]*)\nendstream/)[1], "latin1")).toString();
  const letters = new Map([...file.matchAll(/\/(F\d+) (\d+) 0 R/g)].map(([, font, id]) => [font, id]));
  for (const [font, id] of letters) {
    const table = streamOf(objects.get(id).match(/ToUnicode (\d+)/)[1]);
    const codes = [...table.matchAll(/\[(.*?)\]/g)].flatMap(([, list]) => list.match(/<.*?>/g));
    letters.set(
      font,
      codes.map((code) => String.fromCharCode(...code.match(/\w{4}/g).map((hex) => parseInt(hex, 16)))),
    );
  }
  return [...file.matchAll(/\/Contents (\d+) 0 R/g)].flatMap(([, id]) =>
    [...streamOf(id).matchAll(/BT[^]*?\/(F\d+) [\d.]+ Tf([^]*?)ET/g)].map(([, font, text]) =>
      (text.match(/<\w*>/g).join("").match(/\w{4}/g) ?? []).map((hex) => letters.get(font)[parseInt(hex, 16)])
        .join("")
    )
  );
}

/** The texts of a table's cells on a report's page, row by row, with its total last. */
export function rowsOnPage(html, key) {
  const table = html.match(new RegExp(`id="${key}"[^]*?<tbody>([^]*?)</table>`))?.[1] ?? "";
  return [...table.matchAll(/<tr[^]*?<\/tr>/g)].map(([row]) =>
    [...row.matchAll(/<t[hd][^]*?<\/t[hd]>/g)].map(([cell]) =>
      cell.replaceAll(/<small>/g, " ").replaceAll(/<.*?>/g, "")
    )
  );
}

export const warningsOf = ({ notes }) =>
  notes.filter(({ kind }) => kind === "warning").map(({ text }) => text);
