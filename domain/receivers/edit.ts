import { z } from "zod";
import { findUser } from "@/domain/accounts/mod.ts";
import { ALARM_GROUPS } from "@/domain/alarms/mod.ts";
import {
  clearable,
  type Clock,
  commitInOrder,
  emailInput,
  given,
  idInput,
  joinRefusals,
  LANGUAGES,
  lowerCased,
  newId,
  operation,
  optionalFlag,
  type Outcome,
  put,
  refuse,
  refuseField,
  remove,
  requiredText,
  succeed,
  typed,
  type UserActor,
  yesOrNo,
} from "@/domain/kernel/mod.ts";
import { findSubsite } from "@/domain/sites/mod.ts";
import { accountOf, zoneRefusal } from "./config.ts";
import { mobileOf, phoneInput } from "./phone.ts";
import { keys, type Receiver, type ReceiverDeps, withReceivers } from "./store.ts";
import { deviceTypeInput, withUnits } from "./units.ts";

export const MAX_RECEIVER_NAME_LENGTH = 60;
const MAX_RECEIVERS = 200;

export interface EditDeps extends ReceiverDeps {
  clock: Clock;
}

/** Clients send 0 for none. */
export const optionalId = typed(z.string().max(64).optional(), (text) => text === "0" ? undefined : text)
  .optional();

const fields = z.object({
  id: optionalId.describe("Leave it out for a new one."),
  memberId: optionalId.describe("The user that a new one stands for."),
  name: requiredText(MAX_RECEIVER_NAME_LENGTH, "SpecifyReceiverName"),
  email: clearable(emailInput),
  ...phoneInput,
  push: optionalFlag,
  security: optionalFlag.describe("On at first."),
  function: optionalFlag,
  language: clearable(lowerCased(z.enum(LANGUAGES))).describe("Blank: as the account's alarms."),
  timeZone: clearable(requiredText(50)),
  terminalId: optionalId.describe("Also gives it this unit."),
  deviceType: deviceTypeInput,
});

export type ReceiverFields = Partial<z.output<typeof fields>>;

/** What is left out stays as it is. */
export const saveReceiver = operation({
  access: "administrator",
  input: fields,
  run: (deps: EditDeps, actor, { id, memberId = null, ...input }) =>
    withReceivers(deps, actor.accountId, async (all) => {
      const before = id ? all.find((one) => one.id === id) : blankReceiver(deps, actor, memberId, all);
      if (!before) return refuse("notFound", "ReceiverNotFound");
      if (!id && memberId) {
        const member = await findUser(deps.store, { accountId: actor.accountId, userId: memberId });
        if (!member.ok) return refuseField("memberId", "UserNotFound");
        if (all.some((one) => one.memberId === memberId)) return refuseField("memberId", "AlreadyReceiver");
      }
      return await saveWithFields(deps, actor, { before, all }, input);
    }),
});

export const switchReceiver = operation({
  access: "administrator",
  input: z.object({
    receiverId: idInput,
    type: lowerCased(z.enum(ALARM_GROUPS)),
    state: yesOrNo(z.boolean()),
  }),
  run: (deps: ReceiverDeps, actor, { receiverId, type, state }) =>
    changeReceiver(deps, actor, receiverId, (before) => succeed({ ...before, [type]: state })),
});

const terminalInput = z.object({ terminalId: idInput, deviceType: deviceTypeInput });

/** It replaces the set, apart from units that someone else has locked. */
export const assignReceiverUnits = operation({
  access: "administrator",
  input: z.object({ receiverId: idInput, terminals: z.array(terminalInput).max(2000).default([]) }),
  run: (deps: ReceiverDeps, actor, { receiverId, terminals }) =>
    changeReceiver(
      deps,
      actor,
      receiverId,
      (before) =>
        terminals.length === 0
          ? refuseField("terminals", "SelectUnit")
          : withUnits(deps.store, actor, before, terminals, "replace"),
    ),
});

export const setReceiverUnit = operation({
  access: "administrator",
  input: terminalInput.extend({ receiverId: idInput, assigned: yesOrNo(z.boolean()) }),
  run: (deps: ReceiverDeps, actor, { receiverId, assigned, ...terminal }) =>
    changeReceiver(
      deps,
      actor,
      receiverId,
      (before) => withUnits(deps.store, actor, before, [terminal], assigned ? "add" : "remove"),
    ),
});

export const removeReceiver = operation({
  access: "administrator",
  input: z.object({ id: idInput }),
  run: (deps: ReceiverDeps, { accountId }, { id }) =>
    withReceivers(deps, accountId, async (all) => {
      if (!all.some((one) => one.id === id)) return refuse("notFound", "ReceiverNotFound");
      await commitInOrder(deps.store, [{ writes: [remove(keys.receiver(accountId, id))] }]);
      return succeed(null);
    }),
});

export function blankReceiver(
  { clock }: EditDeps,
  { accountId }: UserActor,
  memberId: string | null,
  all: readonly Receiver[],
): Receiver {
  return {
    ...{ accountId, id: newId(), memberId, name: "", email: null, phone: null, isOwnPhone: false },
    ...{ security: true, function: false, push: memberId !== null, language: null, timeZone: null },
    ...{ gpsUnitIds: [], bluetoothUnitIds: [] },
    // Later than all the others, so that the list keeps its order within a millisecond.
    createdAtMs: Math.max(clock.nowMs(), (all.at(-1)?.createdAtMs ?? 0) + 1),
  };
}

/** Within `withReceivers`. */
export async function saveWithFields(
  deps: ReceiverDeps,
  actor: UserActor,
  { before, all }: { before: Receiver; all: readonly Receiver[] },
  { phone: typedPhone, countryCode, terminalId, deviceType = "gps", ...details }: ReceiverFields,
): Promise<Outcome<{ id: string }>> {
  const others = all.filter(({ id }) => id !== before.id);
  if (others.length >= MAX_RECEIVERS) return refuse("invalid", "ListFull", { max: MAX_RECEIVERS });
  const account = await accountOf(deps.store, actor);
  const { showPhones } = await findSubsite(deps, account.subsiteId);
  const keepsPhone = typedPhone === undefined || !showPhones;
  const phone = keepsPhone || !typedPhone
    ? succeed(keepsPhone ? before.phone : null)
    : mobileOf(typedPhone, countryCode, account);
  const draft: Receiver = { ...before, ...given(details), phone: phone.ok ? phone.value : null };
  draft.isOwnPhone = (draft.memberId === actor.userId && !keepsPhone) ||
    (before.isOwnPhone && draft.phone === before.phone);
  draft.push &&= draft.memberId !== null;

  const taken = (field: "email" | "phone"): boolean =>
    draft[field] !== null && others.some((other) => other[field] === draft[field]);
  const checks = [
    phone,
    !draft.email && !(showPhones && (draft.phone || !phone.ok)) &&
    refuseField("email", showPhones ? "SpecifyEmailOrPhone" : "SpecifyValidEmail"),
    taken("email") && refuseField("email", "ReceiverEmailExists"),
    taken("phone") && refuseField("phone", "ReceiverPhoneExists"),
    zoneRefusal(account, details.timeZone),
  ].flatMap((check) => check || []);
  if (checks.some(({ ok }) => !ok)) return joinRefusals(...checks);

  const saved = terminalId
    ? await withUnits(deps.store, actor, draft, [{ terminalId, deviceType }], "add")
    : succeed(draft);
  if (!saved.ok) return saved;
  await commitInOrder(deps.store, [{ writes: [put(keys.receiver(actor.accountId, draft.id), saved.value)] }]);
  return succeed({ id: draft.id });
}

function changeReceiver(
  deps: ReceiverDeps,
  { accountId }: UserActor,
  id: string,
  edit: (before: Receiver) => Outcome<Receiver> | Promise<Outcome<Receiver>>,
): Promise<Outcome<null>> {
  return withReceivers(deps, accountId, async (all) => {
    const before = all.find((one) => one.id === id);
    const after = before ? await edit(before) : refuse("notFound", "ReceiverNotFound");
    if (!after.ok) return after;
    await commitInOrder(deps.store, [{ writes: [put(keys.receiver(accountId, id), after.value)] }]);
    return succeed(null);
  });
}
