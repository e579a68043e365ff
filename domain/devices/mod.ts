export { imeiInput } from "./imei.ts";
export { findInstallation, type Installation, prepareInstallation, validateImei } from "./installation.ts";
export { addStock, removeStock, stockFor, type StockReceipt } from "./stock.ts";
export type { StockEntry } from "./store.ts";
