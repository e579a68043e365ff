export { checkSafeHomes } from "./check.ts";
export {
  type ListedSafeHome,
  listSafeHomes,
  MAX_HOME_ADDRESS_LENGTH,
  scheduleSafeHome,
  setHome,
  switchSafeHome,
} from "./edit.ts";
export { type CheckTime, MAX_WEEKS } from "./schedule.ts";
