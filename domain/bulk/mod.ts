export {
  BULK_RESULTS,
  type BulkProgress,
  type BulkResult,
  cancelBulkTask,
  getBulkTask,
  listBulkTasks,
  retryBulkTask,
  type UnitResult,
} from "./progress.ts";
export { runBulkTasks } from "./run.ts";
export { MAX_UNITS_IN_TASK, startBulkTask } from "./start.ts";
export { BULK_KINDS, type BulkAction, type BulkTask } from "./task.ts";
