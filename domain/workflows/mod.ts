export { areAllOwn, deliveriesOf, type Delivery } from "./deliveries.ts";
export { importUsers } from "./import-users.ts";
export { ingest, type IngestDeps, warmUp } from "./ingest.ts";
export { addUser, inviteAgain, type ListedUser, listUsers, removeUser, updateUser } from "./manage-users.ts";
export { registerAccount, registrationProblems } from "./register-account.ts";
export { MAX_SUPPORT_MESSAGE_LENGTH, reportFault, sendSupportMessage } from "./support-messages.ts";
export { getGuard, type Guard, startGuard, stopGuard } from "./guard.ts";
export { archiveCar, lockCar } from "./withdraw-car.ts";
