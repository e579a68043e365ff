export { type Beacon, beaconsIn, beaconsText } from "./beacons.ts";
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
export { countSetAside, doubtAbout, setAside } from "./set-aside.ts";
export { readDays, readRecords } from "./store.ts";
