export { addUser } from "./add-user.ts";
export { type Delivery, ingest, type IngestDeps } from "./ingest.ts";
export { registerAccount } from "./register-account.ts";
