export {
  accountsForStaff,
  everyAccount,
  findAccount,
  newAccountInput,
  prepareAccount,
  timeZoneOf,
} from "./account.ts";
export { actorOfSession, actorOfUser, outsiderActor } from "./actors.ts";
export { createApiToken, listApiTokens, revokeApiToken } from "./api-tokens.ts";
export { countAttempt, isLocked, unlockLogin } from "./attempts.ts";
export { isErased, prepareClosing } from "./closing.ts";
export { phoneOf } from "./contact.ts";
export { checkPassword, logIn, type LoginDeps, type SignIn } from "./login.ts";
export {
  newPasswordInput,
  type PasswordHasher,
  passwordInput,
  passwordsMatch,
  repeatedPasswordInput,
} from "./password.ts";
export { checkPasswordLink, forgotPassword, prepareInvitation, resetPassword } from "./password-links.ts";
export { changePassword, getProfile, provePassword, setLanguage, setTwoFactor } from "./profile.ts";
export { endSession, LIFETIME_DAYS, listSessions, logOut, removeExpiredLogins } from "./sessions.ts";
export {
  CURRENCIES,
  currencyOf,
  getAccount,
  getSwitches,
  prepareSwitches,
  timeZonesFor,
  updateAccount,
} from "./settings.ts";
export { type Account, type Session, SWITCHES, type User } from "./store.ts";
export { cancelLogin, resendLoginCode, verifyLoginCode } from "./two-factor.ts";
export {
  findRemovedUser,
  findUser,
  findUserByLogin,
  fullNameOf,
  namesOfUsers,
  newUser,
  prepareRemoval,
  prepareUser,
  removedUserIds,
  splitName,
  usersOf,
  validateEmail,
} from "./users.ts";
