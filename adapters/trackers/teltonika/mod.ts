export { teltonika } from "./protocol.ts";
export { toTrackerRecord } from "./record.ts";
export { serveDatagrams } from "./udp.ts";

// The tracker's own end, for the demo and the tests.
export { type Answerer, AnsweringTracker } from "./answering-tracker.ts";
export type { IoValue } from "./avl.ts";
export { encodeDatagram } from "./encode.ts";
export { SimulatedFirmware } from "./firmware.ts";
export { avlRecordOf, type Sample, SimulatedTracker } from "./simulator.ts";
