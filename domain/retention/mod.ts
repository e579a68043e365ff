export { deleteExpired } from "./expire.ts";
export type { Limits } from "./periods.ts";
export {
  getRetention,
  previewRetention,
  type Retention,
  type RetentionPreview,
  setRetention,
} from "./settings.ts";
