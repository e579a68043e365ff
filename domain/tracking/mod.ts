export { type Beacon, beaconsIn, beaconsText } from "./beacons.ts";
export { ChunkWriter, readChunk } from "./chunk.ts";
export { mergeFinishedDays } from "./compaction.ts";
export { latestSignals } from "./latest.ts";
export { type OpenChunks, prepareRecords } from "./open-chunks.ts";
export { listPositions } from "./positions.ts";
export {
  asStored,
  type Fix,
  type SignalName,
  type Signals,
  sortedOnce,
  type TrackerRecord,
} from "./record.ts";
export { believablePeriod, countSetAside, doubtAbout, setAside } from "./set-aside.ts";
export { nextTurn, readDays, readRecords, RECORDS_IN_A_TURN } from "./store.ts";
export { firstDayWithRecordsMs, removeRecordsBefore, removeSetAsideBefore } from "./removal.ts";
