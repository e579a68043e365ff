export { type ExportedPoint, type ExportedRoute, exportRoute } from "./export.ts";
export { getImport, importHistory, type ImportProgress, MAX_HISTORY_FILE_MB, startImport } from "./import.ts";
export { type ImportDeps, runImports } from "./queue.ts";
export type { ImportResult } from "./save.ts";
export type { Assumptions, Column, ReadTrack, Track, TrackPoint } from "./track.ts";
