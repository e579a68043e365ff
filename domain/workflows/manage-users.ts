import { z } from "zod";
import {
  countAttempt,
  findAccount,
  findUser,
  newPasswordInput,
  newUser,
  phoneOf,
  prepareInvitation,
  prepareRemoval,
  prepareUser,
  type User,
  usersOf,
} from "@/domain/accounts/mod.ts";
import { macInput, visibleBluetoothUnits } from "@/domain/bluetooth/mod.ts";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  type Change,
  clearable,
  commitInOrder,
  emailInput,
  given,
  idInput,
  joinRefusals,
  languageInput,
  listed,
  type Locks,
  lowerCased,
  operation,
  optionalFlag,
  type Outcome,
  pageOf,
  pagingInput,
  refuse,
  refuseField,
  requiredText,
  RIGHTS,
  says,
  type Store,
  succeed,
  transact,
  type UserActor,
  weeklyHoursInput,
} from "@/domain/kernel/mod.ts";
import { itemsOf } from "@/domain/lists/mod.ts";
import { queueMail } from "@/domain/notifications/mod.ts";
import { type PlaceDeps, removePersonalPlaces } from "@/domain/places/mod.ts";
import { forgetMember, type ReceiverDeps } from "@/domain/receivers/mod.ts";
import { findSubsite } from "@/domain/sites/mod.ts";
import { findUnits, knownUnits, MAX_UNITS_OF_USER } from "@/domain/units/mod.ts";
import type { SignUpDeps } from "./register-account.ts";

const nameInput = {
  firstName: requiredText(50, "SpecifyFullName"),
  lastName: requiredText(50, "SpecifyFullName"),
  email: emailInput,
};

const detailsInput = z.object({
  shortName: clearable(lowerCased(z.string().max(30).regex(/^[a-z\d_-]+$/, says("InvalidShortName")))),
  employeeNumber: clearable(requiredText(30)),
  phone: clearable(requiredText(30)),
  language: languageInput,
  administrator: optionalFlag,
  liveMap: optionalFlag,
  rights: listed(z.array(z.enum(RIGHTS)).max(RIGHTS.length).optional()).optional(),
  departmentId: clearable(idInput),
  imeis: listed(z.array(imeiInput).max(MAX_UNITS_OF_USER).optional()).optional().describe(
    "The units that the user may see.",
  ),
  macs: listed(z.array(macInput).max(MAX_UNITS_OF_USER).optional()).optional().describe(
    "The Bluetooth units that the user may see.",
  ),
  viewHours: clearable(weeklyHoursInput).describe(
    "Limits an administrator's view of positions to these hours.",
  ),
});

export interface ListedUser extends Omit<User, "passwordHash" | "unitIds" | "role"> {
  /** They have not yet chosen a password. */
  invited: boolean;
  imeis: string[];
  macs: string[];
}

export const listUsers = operation({
  access: "administrator",
  input: z.object(pagingInput),
  async run(deps: SignUpDeps, actor, paging) {
    const [users, units, bluetoothUnits, departments, { showPhones }] = await Promise.all([
      usersOf(deps.store, actor.accountId),
      knownUnits(deps.store, actor),
      visibleBluetoothUnits(deps.store, actor),
      itemsOf(deps.store, actor.accountId, "departments"),
      findSubsite(deps, actor.subsiteId),
    ]);
    const imeiOf = new Map(units.map(({ unitId, tracker }) => [unitId, tracker.imei]));
    const macOf = new Map(bluetoothUnits.map(({ unitId, mac }) => [unitId, mac]));
    const departmentIds = new Set<string | null>(departments.map(({ id }) => id));
    return succeed(
      pageOf(users, paging).map(({ passwordHash, unitIds, role: _role, ...user }): ListedUser => ({
        ...user,
        invited: passwordHash === null,
        imeis: unitIds.flatMap((unitId) => imeiOf.get(unitId) ?? []),
        macs: unitIds.flatMap((unitId) => macOf.get(unitId) ?? []),
        phone: showPhones ? user.phone : null,
        departmentId: departmentIds.has(user.departmentId) ? user.departmentId : null,
      })),
    );
  },
});

/** Without a password, the user is invited by mail to choose one. */
export const addUser = operation({
  access: "administrator",
  input: detailsInput.extend({ ...nameInput, password: clearable(newPasswordInput) }),
  async run(deps: SignUpDeps, actor, { firstName, lastName, email, password, ...input }) {
    const passwordHash = password ? await deps.passwords.hash(password) : null;
    const { accountId, language } = actor;
    const blank = newUser({
      accountId,
      firstName,
      lastName,
      email,
      language,
      passwordHash,
      createdAtMs: deps.clock.nowMs(),
    });
    return await transact(deps.store, async () => {
      const { user, outcome } = await withDetails(deps.store, actor, blank, input);
      const saved = await prepareUser(deps.store, user);
      if (!outcome.ok || !saved.ok) return joinRefusals(outcome, saved);
      const invitation = password ? [] : [await invitationOf(deps, actor, user)];
      return succeed({
        result: { userId: user.userId, invited: !password },
        changes: [...saved.value, ...invitation],
      });
    });
  },
});

/** Fields that are left out stay as they are. A new department resets the units, unless others are given with it. */
export const updateUser = operation({
  access: "administrator",
  input: detailsInput.extend({ id: idInput, ...z.object(nameInput).partial().shape }),
  run: (deps: SignUpDeps, actor, { id, firstName, lastName, email, ...input }) =>
    transact(deps.store, async () => {
      const found = await findUser(deps.store, { accountId: actor.accountId, userId: id });
      if (!found.ok) return found;
      const before = found.value.value;
      const { user, outcome } = await withDetails(deps.store, actor, {
        ...before,
        ...given({ firstName, lastName, email }),
      }, input);
      const departments = await itemsOf(deps.store, actor.accountId, "departments");
      const former = departments.find((department) => department.id === before.departmentId)?.id ?? null;
      const sameUnits = new Set(user.unitIds).symmetricDifference(new Set(before.unitIds)).size === 0;
      if (input.departmentId !== undefined && input.departmentId !== former && sameUnits) user.unitIds = [];

      const liftsOwnLimit = id === actor.userId && actor.viewHours &&
        (JSON.stringify(user.viewHours) !== JSON.stringify(before.viewHours) ||
          user.unitIds.some((unitId) => !before.unitIds.includes(unitId)));
      if (liftsOwnLimit) return refuse("invalid", "CannotLiftOwnLimit");

      const saved = await prepareUser(deps.store, user, found.value);
      if (!outcome.ok || !saved.ok) return joinRefusals(outcome, saved);
      const notice = user.email === before.email ? [] : [await afterNewAddress(deps, actor, before, user)];
      return succeed({ result: null, changes: [...saved.value, ...notice] });
    }),
});

export const inviteAgain = operation({
  access: "administrator",
  input: z.object({ id: idInput }),
  async run(deps: SignUpDeps & { locks: Locks }, actor, { id }) {
    const found = await findUser(deps.store, { accountId: actor.accountId, userId: id });
    if (!found.ok) return found;
    if (found.value.value.passwordHash !== null) return refuse("invalid", "AlreadyActive");
    return await deps.locks.hold([`invite ${id}`], async () => {
      const attempt = await countAttempt(deps, "invitationMail", id);
      if (attempt.blocked) return refuse("tooMany", "TooManyRequests");
      const invitation = await invitationOf(deps, actor, found.value.value);
      await commitInOrder(deps.store, [{ writes: [attempt.count] }, invitation]);
      return succeed(null);
    });
  },
});

export const removeUser = operation({
  access: "administrator",
  input: z.object({ id: idInput }),
  async run(deps: PlaceDeps & ReceiverDeps, actor, { id }) {
    const { store } = deps;
    const removed = await transact(store, async () => {
      const removal = await prepareRemoval(store, actor, id);
      return removal.ok ? succeed({ result: null, changes: removal.value.changes }) : removal;
    });
    if (!removed.ok) return removed;
    await removePersonalPlaces(deps, actor.accountId, id);
    await forgetMember(deps, actor.accountId, id);
    return removed;
  },
});

/** The user as the details would make them, and whether those hold. */
async function withDetails(
  store: Store,
  actor: UserActor,
  base: User,
  { imeis, macs, ...details }: z.output<typeof detailsInput>,
): Promise<{ user: User; outcome: Outcome<unknown> }> {
  const user: User = { ...base, ...given(details) };
  const unitIds = await unitIdsAfter(store, actor, user.unitIds, { imeis, macs });
  if (!unitIds.ok) return { user, outcome: unitIds };
  user.unitIds = unitIds.value;

  const { departmentId } = details;
  if (
    departmentId &&
    !(await itemsOf(store, actor.accountId, "departments")).some(({ id }) => id === departmentId)
  ) {
    return { user, outcome: refuseField("departmentId", "ItemNotFound") };
  }
  if (!details.phone) return { user, outcome: succeed(null) };
  const phone = phoneOf(details.phone, (await findAccount(store, actor.accountId))?.country ?? "se");
  return { user: phone.ok ? { ...user, phone: phone.value } : user, outcome: phone };
}

/** GPS and Bluetooth units share the user's list. Each kind that is given replaces its own part. */
async function unitIdsAfter(
  store: Store,
  actor: UserActor,
  before: string[],
  { imeis, macs }: { imeis?: string[]; macs?: string[] },
): Promise<Outcome<string[]>> {
  if (!imeis && !macs) return succeed(before);
  const gps = imeis && await findUnits(store, actor, imeis, { evenIfLocked: true });
  if (gps?.ok === false) return gps;
  const bluetooth = await visibleBluetoothUnits(store, actor);
  if (macs?.some((mac) => !bluetooth.some((unit) => unit.mac === mac))) {
    return refuseField("macs", "SensorNotRegistered");
  }
  const bluetoothIds = new Set(bluetooth.map(({ unitId }) => unitId));
  const unitIds = [
    ...gps?.value.map(({ unitId }) => unitId) ?? before.filter((id) => !bluetoothIds.has(id)),
    ...bluetooth.filter(({ mac, unitId }) => macs?.includes(mac) ?? before.includes(unitId)).map((
      { unitId },
    ) => unitId),
  ];
  return unitIds.length > MAX_UNITS_OF_USER
    ? refuseField("imeis", "TooManyItems", { max: MAX_UNITS_OF_USER })
    : succeed(unitIds);
}

async function invitationOf(
  { clock }: SignUpDeps,
  { subsiteId, name, accountName }: UserActor,
  user: User,
): Promise<Change> {
  return (await prepareInvitation(clock, user, { subsiteId, inviter: name, organisation: accountName }))
    .change;
}

/** An invitation dies with its address, so a new one is sent. A user who can log in is told at the old address. */
async function afterNewAddress(
  deps: SignUpDeps,
  actor: UserActor,
  before: User,
  user: User,
): Promise<Change> {
  if (user.passwordHash === null) return await invitationOf(deps, actor, user);
  const values = { name: actor.name, email: user.email };
  const mail = {
    to: before.email,
    language: user.language,
    subsiteId: actor.subsiteId,
    template: "AddressChanged",
    values,
  } as const;
  return { writes: [queueMail(deps.clock, mail)] };
}
