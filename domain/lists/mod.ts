export { type FuelPrice, FUELS, listFuelPrices, removeFuelPrice, saveFuelPrice } from "./fuel-prices.ts";
export {
  addItem,
  itemsOf,
  LIST_KINDS,
  type ListItem,
  listItems,
  type ListKind,
  mayAddTo,
  removeItem,
  renameItem,
} from "./named-lists.ts";
