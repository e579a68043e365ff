import { z } from "zod";
import {
  fullNameOf,
  newUser,
  prepareInvitation,
  prepareRemoval,
  prepareUser,
  splitName,
  usersOf,
} from "@/domain/accounts/mod.ts";
import { audited } from "@/domain/audit/mod.ts";
import {
  type Clock,
  emailInput,
  idInput,
  languageInput,
  lowerCased,
  operation,
  pageOf,
  pagingInput,
  requiredText,
  STAFF_ACCOUNT_ID,
  STAFF_ROLES,
  type StaffRole,
  succeed,
  transact,
} from "@/domain/kernel/mod.ts";
import { findSubsite, type SiteDeps, subsiteUrl } from "@/domain/sites/mod.ts";

export interface StaffDeps extends SiteDeps {
  clock: Clock;
}

export interface StaffMember {
  id: string;
  name: string;
  email: string;
  role: StaffRole;
  invited: boolean;
}

export const listStaff = operation({
  access: "operator",
  input: z.object(pagingInput),
  async run({ store }: StaffDeps, _actor, paging) {
    return succeed(
      pageOf(await usersOf(store, STAFF_ACCOUNT_ID), paging).flatMap((user): StaffMember[] => {
        const { userId: id, email, role, passwordHash } = user;
        return role ? [{ id, name: fullNameOf(user), email, role, invited: passwordHash === null }] : [];
      }),
    );
  },
});

/** The invitation is mailed, and its link is also returned, for an installation whose mail is not yet set up. */
export const addStaff = operation({
  access: "operator",
  input: z.object({
    fullName: requiredText(50, "SpecifyFullName"),
    email: emailInput,
    role: lowerCased(z.enum(STAFF_ROLES)),
    language: languageInput,
  }),
  run: (deps: StaffDeps, actor, { fullName, email, role, language = actor.language }) =>
    transact(deps.store, async () => {
      const { store, clock } = deps;
      const user = newUser({
        ...splitName(fullName),
        accountId: STAFF_ACCOUNT_ID,
        email,
        role,
        language,
        createdAtMs: clock.nowMs(),
      });
      const saved = await prepareUser(store, user);
      if (!saved.ok) return saved;
      const subsite = await findSubsite(deps, 0);
      const { path, change } = await prepareInvitation(clock, user, {
        subsiteId: 0,
        inviter: actor.name,
        organisation: subsite.brand,
      });
      return succeed({
        result: { id: user.userId, link: subsiteUrl(deps.siteDefaults, subsite) + path },
        changes: [...saved.value, change, {
          writes: [audited(clock, actor, "AuditStaffAdded", `${email} (${role})`)],
        }],
      });
    }),
});

export const removeStaff = operation({
  access: "operator",
  input: z.object({ id: idInput }),
  run: ({ store, clock }: StaffDeps, actor, { id }) =>
    transact(store, async () => {
      const removal = await prepareRemoval(store, actor, id);
      if (!removal.ok) return removal;
      const { user, changes } = removal.value;
      const entry = audited(clock, actor, "AuditStaffRemoved", `${user.email} (${user.role})`);
      return succeed({ result: null, changes: [...changes, { writes: [entry] }] });
    }),
});
