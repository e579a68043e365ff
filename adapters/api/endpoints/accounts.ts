import { z } from "zod";
import { logIn, logOut } from "@/domain/accounts/mod.ts";
import { addUser, registerAccount } from "@/domain/workflows/mod.ts";
import { type Endpoint, endpoint } from "../endpoint.ts";

export const ACCOUNT_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "POST",
    path: "register-account",
    summary: "Create an account with its administrator and its first unit",
    operation: registerAccount,
    limit: "registration",
    wireNames: {
      imei: "Imei",
      isPrivate: "is_private_account",
      fullName: "fullName",
      email: "userName",
      password: "userPassword",
      passwordConfirmation: "userPassword_confirmation",
      companyName: "companyName",
      contactPerson: "contactPerson",
      identityNumber: "personal_org_number",
      street: "address",
      postcode: "zipCode",
      acceptsTerms: "terms",
      subsiteId: "subsiteID",
      paymentType: "paymentType",
    },
    data: z.object({ account_id: z.string(), user_id: z.string() }),
    present: ({ accountId, userId }) => ({ account_id: accountId, user_id: userId }),
  }),
  endpoint({
    method: "POST",
    path: "login",
    summary: "Start a session and get its bearer token",
    operation: logIn,
    limit: "login",
    data: z.object({
      user: z.object({
        token: z.string(),
        ID: z.string(),
        ParentID: z.string().describe("The account's id."),
        FullName: z.string(),
        Email: z.string(),
        administrator: z.boolean(),
      }),
    }),
    present: async ({ user, session }, { services }) => ({
      user: {
        token: await services.tokens.issue(session, "api"),
        ID: user.userId,
        ParentID: user.accountId,
        FullName: `${user.firstName} ${user.lastName}`,
        Email: user.email,
        administrator: user.administrator,
      },
    }),
    errors: ({ problems: [problem] }, msg) =>
      problem?.key === "WrongLogin" || problem?.key === "LoginLocked"
        ? { msg, count: problem.values?.count ?? 0 }
        : undefined,
  }),
  endpoint({
    method: "POST",
    path: "user/logout",
    summary: "End the session",
    operation: logOut,
    data: z.null(),
    present: () => null,
  }),
  endpoint({
    method: "POST",
    path: "user/add",
    summary: "Add a user to the account",
    operation: addUser,
    data: z.object({ id: z.string() }),
    present: (user) => ({ id: user.userId }),
  }),
];
