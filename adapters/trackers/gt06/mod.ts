export { gt06, timeBytes, TYPES } from "./protocol.ts";
export { SimulatedGt06 } from "./simulator.ts";
