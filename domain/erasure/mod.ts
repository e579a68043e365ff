export { eraseAccount, eraseOwnAccount } from "./begin.ts";
export { finishErasures } from "./finish.ts";
