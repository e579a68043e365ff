export {
  BY_ALARM,
  type Command,
  COMMAND_STAGES,
  COMMAND_STATUSES,
  type CommandStage,
  type CommandState,
  type CommandStatus,
  CUT_LIFETIME_MS,
  isOpen,
} from "./command.ts";
export { type CommandDeps, dispatchCommands, queueLock, takeReply } from "./dispatch.ts";
export { periodsWithFeature } from "./history.ts";
export {
  cancelCommand,
  carryOut,
  commandsByNumber,
  listCommands,
  outputOrder,
  type Plan,
  type Planner,
  preparePlan,
  repeatCommand,
} from "./issue.ts";
export { type Dialect, type Line, Lines, type Step, tellingRecords, type Verdict } from "./line.ts";
export {
  type Displaced,
  type FeatureOrder,
  type Geozone,
  isCut,
  type Order,
  ORDER_KINDS,
  SENSOR_SLOTS,
  type SensorSlot,
  type Subject,
  subjectOf,
  ZONE_EVENTS,
} from "./order.ts";
export { MAX_OPEN_COMMANDS, Queue, type Setting } from "./queue.ts";
