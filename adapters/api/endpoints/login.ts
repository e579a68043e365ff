import { z } from "zod";
import {
  changePassword,
  endSession,
  forgotPassword,
  fullNameOf,
  listSessions,
  logIn,
  logOut,
  resendLoginCode,
  resetPassword,
  setLanguage,
  setTwoFactor,
  type SignIn,
  verifyLoginCode,
} from "@/domain/accounts/mod.ts";
import { STAFF_ROLES } from "@/domain/kernel/mod.ts";
import { type Endpoint, endpoint, instant, NO_DATA, type Presenting } from "../endpoint.ts";

const wireUser = z.object({
  token: z.string(),
  ID: z.string(),
  ParentID: z.string().describe("The account's id."),
  FullName: z.string(),
  Email: z.string(),
  administrator: z.boolean(),
  RealTimeMap: z.boolean(),
  EnableTwoFactorAuth: z.boolean(),
  role: z.enum(STAFF_ROLES).nullable().describe("For staff only."),
});

export const LOGIN_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "POST",
    path: "login",
    summary: "Start a session. With two-factor it mails a code instead, for auth/2fa/verify-code",
    operation: logIn,
    limit: "login",
    wireNames: { subsiteId: "subsiteid" },
    fromRequest: ["subsiteId", "userAgent"],
    data: z.union([
      z.object({ user: wireUser }),
      z.object({ user_id: z.string(), pending_token: z.string() }),
    ]),
    present: async (login, context) =>
      "challenge" in login
        ? { user_id: login.challenge.userId, pending_token: login.challenge.pendingToken }
        : { user: await presentUser(login, context) },
    errors: ({ problems: [problem] }, msg) =>
      problem?.field ? undefined : { msg, count: problem?.values?.count ?? 0 },
  }),
  endpoint({
    method: "POST",
    path: "auth/2fa/generate",
    summary: "Mail the code of a pending login again",
    operation: resendLoginCode,
    limit: "recovery",
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "auth/2fa/verify-code",
    summary: "Finish a pending login",
    operation: verifyLoginCode,
    limit: "recovery",
    data: z.object({
      user: wireUser,
      trust_token: z.string().nullable().describe("Spares `login` the code for 180 days."),
    }),
    present: async (login, context) => ({
      user: await presentUser(login, context),
      trust_token: login.trustToken,
    }),
  }),
  endpoint({
    method: "POST",
    path: "user/logout",
    summary: "End this session",
    operation: logOut,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "forgot-password",
    summary: "Mail a reset link. The answer is the same for every address",
    operation: forgotPassword,
    limit: "recovery",
    wireNames: { email: "email_address" },
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "reset-password",
    summary: "Set a password with the code of a reset or an invitation",
    operation: resetPassword,
    limit: "recovery",
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "infoUpdates",
    summary: "Change your own password, and end your other sessions",
    operation: changePassword,
    wireNames: { userId: "userId" },
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "user/two-factor",
    summary: "Switch your two-factor login on, or with your password off",
    operation: setTwoFactor,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "user/language",
    summary: "Choose the language of your mail",
    operation: setLanguage,
    ...NO_DATA,
  }),
  endpoint({
    method: "GET",
    path: "user/sessions",
    summary: "Your sessions and trusted browsers",
    operation: listSessions,
    data: z.array(
      z.object({
        id: z.string(),
        trusted_browser: z.boolean(),
        user_agent: z.string(),
        current: z.boolean(),
        created_at: instant,
        expires_at: instant,
      }),
    ),
    present: (sessions, { instant }) =>
      sessions.map((session) => ({
        id: session.sessionId,
        trusted_browser: session.kind === "trustedBrowser",
        user_agent: session.label,
        current: session.current,
        created_at: instant(session.createdAtMs),
        expires_at: instant(session.expiresAtMs),
      })),
  }),
  endpoint({
    method: "POST",
    path: "user/sessions/end",
    summary: "End one of your sessions or trusted browsers",
    operation: endSession,
    ...NO_DATA,
  }),
];

async function presentUser(
  { user, account, session }: SignIn,
  { services }: Presenting,
): Promise<z.output<typeof wireUser>> {
  return {
    token: await services.tokens.issue(session, "api"),
    ID: user.userId,
    ParentID: user.accountId,
    FullName: fullNameOf(user),
    Email: user.email,
    administrator: user.administrator,
    RealTimeMap: user.liveMap && account?.switches.liveMap === true,
    EnableTwoFactorAuth: user.twoFactor,
    role: user.role,
  };
}
