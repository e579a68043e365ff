export {
  type AccountOverview,
  createAccount,
  findAccounts,
  openAccount,
  setSwitches,
  unlockUser,
} from "./customers.ts";
export { checkFirstOperatorLink, createFirstOperator, offerFirstOperator } from "./first-operator.ts";
export { addStaff, listStaff, removeStaff, type StaffMember } from "./members.ts";
export { type ListedStock, listStock } from "./stock.ts";
