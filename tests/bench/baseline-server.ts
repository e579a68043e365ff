// What Milsten is held against. With no argument it acknowledges and stores nothing. Given a file, it decodes
// each record into a keyed SQLite row, and acknowledges when the rows of that turn are synced to disk.
import { Buffer } from "node:buffer";
import { setImmediate } from "node:timers";
import { teltonika } from "@/adapters/trackers/teltonika/mod.ts";
import { openPositions } from "./sqlite.ts";

const table = Deno.args[0] ? openPositions(Deno.args[0]) : null;
let group = null;

function store(unit, frame) {
  group ??= { rows: [], synced: new Promise((resolve) => setImmediate(() => resolve(commit()))) };
  for (const record of teltonika.read(frame, null).records) group.rows.push([unit, record]);
  return group.synced;
}

function commit() {
  table.insert(group.rows);
  group = null;
}

async function serve(connection) {
  const buffer = new Uint8Array(2048);
  let [unread, unit] = [new Uint8Array(), null];
  for (let count; (count = await connection.read(buffer)) !== null;) {
    unread = unread.length ? Buffer.concat([unread, buffer.subarray(0, count)]) : buffer.slice(0, count);
    for (let length; (length = teltonika.frameLength(unread)) !== null && length <= unread.length;) {
      const frame = unread.subarray(0, length);
      unread = unread.subarray(length);
      if (unit && table) await store(unit, frame);
      await connection.write(unit ? Uint8Array.of(0, 0, 0, frame[9]) : Uint8Array.of(1));
      unit ??= Number(new TextDecoder().decode(frame.subarray(2)));
    }
  }
}

const listener = Deno.listen({ hostname: "127.0.0.1", port: 0, tcpBacklog: 4096 });
console.log(`port ${listener.addr.port}`);
for await (const connection of listener) {
  connection.setNoDelay(true);
  serve(connection).catch(() => {}).finally(() => connection.close());
}
