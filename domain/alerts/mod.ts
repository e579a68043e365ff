export {
  type Alert,
  ALERT_KINDS,
  type ChannelName,
  CHANNELS,
  type Channels,
  Undeliverable,
} from "./channel.ts";
export { DELIVERY_STATUSES, type DeliveryStatus } from "./delivery.ts";
export { removeAlertsBefore } from "./expiry.ts";
export {
  getAlarm,
  getChannels,
  getReceiverTest,
  listUnitAlerted,
  type ShownDelivery,
  statusesOf,
  testReceiver,
  viewersOf,
} from "./read.ts";
export { routeAlarms, type RouteDeps } from "./route.ts";
export { sendAlerts, type SendDeps } from "./send.ts";
