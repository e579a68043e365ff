export { newAccountInput, prepareAccount } from "./account.ts";
export { logIn } from "./login.ts";
export { newPasswordInput, type PasswordHasher } from "./password.ts";
export { actorOfSession, logOut, removeExpiredLogins } from "./sessions.ts";
export type { Account, Session, User } from "./store.ts";
export { emailInput, prepareUser } from "./users.ts";
