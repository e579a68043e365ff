export {
  accountOf,
  addAlertNumber,
  type AlarmLocale,
  alarmLocaleOf,
  alertNumbersOf,
  getAlarmLocale,
  removeAlertNumber,
  saveAlarmLocale,
} from "./config.ts";
export { addSmsCredits, creditsOf, prepareCredits } from "./credits.ts";
export {
  assignReceiverUnits,
  MAX_RECEIVER_NAME_LENGTH,
  removeReceiver,
  saveReceiver,
  setReceiverUnit,
  switchReceiver,
} from "./edit.ts";
export { type ListedReceiver, listReceivers, listReceiverUnits } from "./list.ts";
export { ensureReceiver, forgetMember, getOwnReceiver, saveOwnReceiver, setOwnUnit } from "./own.ts";
export { phoneParts } from "./phone.ts";
export {
  addPushBrowser,
  browserRemoval,
  browsersOf,
  getPush,
  type PushBrowser,
  type PushService,
  removePushBrowser,
} from "./push.ts";
export { hasUnit, type Receiver, type ReceiverDeps, receiversOf, storedReceiver } from "./store.ts";
export { type OfferedUnit, offeredUnits, type Terminal } from "./units.ts";
export { checkUnsubscribeLink, mailboxOf, unsubscribeByLink, unsubscribeByPassword } from "./unsubscribe.ts";
