export { deleteExpired, type RetentionDeps } from "./expire.ts";
export { type Limits, MAX_KEPT_MONTHS, type Periods } from "./periods.ts";
export {
  getRetention,
  previewRetention,
  type Retention,
  type RetentionPreview,
  setRetention,
} from "./settings.ts";
