// Any user can have the alarms of their units sent to themself, also of a unit that they have locked.
import { z } from "zod";
import { findUser, fullNameOf, usersOf } from "@/domain/accounts/mod.ts";
import {
  commitInOrder,
  idInput,
  operation,
  optionalFlag,
  type Outcome,
  put,
  remove,
  succeed,
  type UserActor,
  yesOrNo,
} from "@/domain/kernel/mod.ts";
import { blankReceiver, type EditDeps, type ReceiverFields, saveWithFields } from "./edit.ts";
import { asListed } from "./list.ts";
import { phoneInput } from "./phone.ts";
import { allBrowserRemovals } from "./push.ts";
import { hasUnit, keys, type Receiver, type ReceiverDeps, receiversOf, withReceivers } from "./store.ts";
import { deviceTypeInput, withUnits } from "./units.ts";
import { welcomeBack } from "./unsubscribe.ts";

export const getOwnReceiver = operation({
  access: "user",
  input: z.object({}),
  async run({ store }: ReceiverDeps, { accountId, userId }) {
    const own = (await receiversOf(store, accountId)).find(({ memberId }) => memberId === userId);
    return succeed(own ? await asListed(store, own) : null);
  },
});

/** It makes the user a receiver if they are none. */
export const saveOwnReceiver = operation({
  access: "user",
  input: z.object({ ...phoneInput, push: optionalFlag, security: optionalFlag, function: optionalFlag }),
  run: (deps: EditDeps, actor, input) =>
    withReceivers(deps, actor.accountId, (all) => saveOwn(deps, actor, all, input)),
});

export const setOwnUnit = operation({
  access: "user",
  input: z.object({ terminalId: idInput, deviceType: deviceTypeInput, assigned: yesOrNo(z.boolean()) }),
  run: (deps: EditDeps, actor, { assigned, ...terminal }) =>
    withReceivers(deps, actor.accountId, async (all): Promise<Outcome<unknown>> => {
      const own = all.find(({ memberId }) => memberId === actor.userId);
      const wantsNothing = !own?.security && !own?.function;
      if (assigned) {
        return await saveOwn(deps, actor, all, {
          ...terminal,
          ...wantsNothing && { security: true, function: true },
        });
      }
      const after = own && await withUnits(deps.store, actor, own, [terminal], "remove");
      if (after?.ok) {
        await commitInOrder(deps.store, [{
          writes: [put(keys.receiver(actor.accountId, after.value.id), after.value)],
        }]);
      }
      return after?.ok === false ? after : succeed(null);
    }),
});

/** Makes the user a receiver of the unit's security alarms, unless `isEnough` finds that someone is. */
export function ensureReceiver(
  deps: EditDeps,
  actor: UserActor,
  unitId: string,
  isEnough: (receiver: Receiver) => Promise<boolean>,
): Promise<Outcome<unknown>> {
  return withReceivers(deps, actor.accountId, async (all) => {
    for (const receiver of all.filter((one) => one.security && hasUnit(one, unitId))) {
      if (await isEnough(receiver)) return succeed(null);
    }
    return await saveOwn(deps, actor, all, { terminalId: unitId, security: true });
  });
}

/** For a user who leaves the account. */
export function forgetMember(deps: ReceiverDeps, accountId: string, userId: string): Promise<void> {
  return withReceivers(deps, accountId, async (all) => {
    const writes = [
      ...all.filter(({ memberId }) => memberId === userId).map(({ id }) =>
        remove(keys.receiver(accountId, id))
      ),
      ...await allBrowserRemovals(deps.store, accountId, userId),
    ];
    await commitInOrder(deps.store, [{ writes }]);
  });
}

async function saveOwn(
  deps: EditDeps,
  actor: UserActor,
  all: readonly Receiver[],
  fields: ReceiverFields,
): Promise<Outcome<{ id: string }>> {
  const found = await findUser(deps.store, actor);
  if (!found.ok) return found;
  const user = found.value.value;
  const own = all.find(({ memberId }) => memberId === user.userId);
  // An administrator may have entered their address without linking it to them.
  const unlinked = all.find(({ memberId, email }) => !memberId && email === user.email);
  const before = own ?? (unlinked && { ...unlinked, memberId: user.userId, push: true }) ?? {
    ...blankReceiver(deps, actor, user.userId, all),
    name: fullNameOf(user),
    email: user.email,
    language: user.language,
    phone: all.some(({ phone }) => phone === user.phone) ? null : user.phone,
    // Nobody else can have typed it into their profile.
    isOwnPhone: (await usersOf(deps.store, actor.accountId))
      .every(({ administrator, userId }) => !administrator || userId === user.userId),
  };
  const saved = await saveWithFields(deps, actor, { before, all }, fields);
  if (saved.ok) await welcomeBack(deps.store, user);
  return saved;
}
