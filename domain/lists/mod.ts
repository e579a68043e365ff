export {
  type Fuel,
  type FuelPrice,
  fuelPriceOn,
  fuelPricesOf,
  FUELS,
  listFuelPrices,
  removeFuelPrice,
  saveFuelPrice,
} from "./fuel-prices.ts";
export {
  addItem,
  itemsOf,
  LIST_KINDS,
  type ListItem,
  listItems,
  type ListKind,
  mayAddTo,
  plainName,
  removeItem,
  renameItem,
  uniquelyNamed,
} from "./named-lists.ts";
export {
  addOtherKind,
  changeOtherKind,
  listOtherKinds,
  type OtherKind,
  otherKindsOf,
  removeOtherKind,
  TAXED_AS,
} from "./other-kinds.ts";
export { editList, readList } from "./stored-list.ts";
