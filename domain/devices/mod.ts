export { imeiInput } from "./imei.ts";
export { findInstallation, type Installation, prepareInstallation } from "./installation.ts";
export { addStock, listStock, type StockReceipt } from "./stock.ts";
