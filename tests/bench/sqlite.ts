import { DatabaseSync } from "node:sqlite";

/** A row for each position, in whole numbers and clustered by its key, which is SQLite's smallest and fastest. */
export function openPositions(path) {
  const db = new DatabaseSync(path);
  db.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    CREATE TABLE IF NOT EXISTS positions (unit INTEGER, at INTEGER, lat INTEGER, lon INTEGER, speed INTEGER,
      heading INTEGER, ignition INTEGER, PRIMARY KEY (unit, at)) WITHOUT ROWID`);
  const insert = db.prepare("INSERT OR IGNORE INTO positions VALUES (?, ?, ?, ?, ?, ?, ?)");
  const select = db.prepare(
    `SELECT at, lat / 1e7 AS lat, lon / 1e7 AS lon, speed, heading, ignition FROM positions
      WHERE unit = ? AND at >= ? AND at < ? ORDER BY at`,
  );
  return {
    /** `[unit, record]`s, in one transaction. */
    insert(rows) {
      db.exec("BEGIN");
      for (const [unit, { atMs, fix, ignition }] of rows) {
        const [lat, lon] = [Math.round(fix.lat * 1e7), Math.round(fix.lon * 1e7)];
        insert.run(unit, atMs, lat, lon, fix.speedKmh, fix.headingDeg, Number(ignition));
      }
      db.exec("COMMIT");
    },
    during: (unit, { fromMs, untilMs }) => select.all(unit, fromMs, untilMs),
    [Symbol.dispose]: () => db.close(),
  };
}

/** Bytes in the file's pages that are in use, so without those that wait to be used again. */
export function usedBytes(path) {
  using db = new DatabaseSync(path);
  const value = (pragma) => Object.values(db.prepare(`PRAGMA ${pragma}`).get())[0];
  return (value("page_count") - value("freelist_count")) * value("page_size");
}
