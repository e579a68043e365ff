// Giving users access to units, on top of what they have.
import { z } from "zod";
import { findUser, prepareUser, usersOf } from "@/domain/accounts/mod.ts";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  type Change,
  idInput,
  listed,
  operation,
  optionalFlag,
  type Outcome,
  refuseField,
  says,
  type Store,
  succeed,
  transact,
} from "@/domain/kernel/mod.ts";
import { findUnits } from "./access.ts";

const MAX_USERS_AT_ONCE = 2000;

/** The ids are kept in the user's own entry, which KV limits to 64 kB. */
export const MAX_UNITS_OF_USER = 3000;

/** For pool cars, which many users are to see. Each user is one commit, and doing it again changes nothing. */
export const shareUnits = operation({
  access: "administrator",
  input: z.object({
    imeis: listed(
      z.array(imeiInput, says("SelectUnit")).min(1, says("SelectUnit")).max(
        MAX_UNITS_OF_USER,
        says("TooManyItems"),
      ),
    ),
    userIds: listed(z.array(idInput).max(MAX_USERS_AT_ONCE).default([])),
    allUsers: optionalFlag.describe("All who are users now, in place of `user_ids`."),
  }),
  async run({ store }: { store: Store }, actor, { imeis, userIds, allUsers }) {
    const { accountId } = actor;
    const units = await findUnits(store, actor, imeis, { evenIfLocked: true });
    if (!units.ok) return units;
    const everyone = new Set((await usersOf(store, accountId)).map(({ userId }) => userId));
    const chosen = allUsers ? everyone : new Set(userIds);
    if (chosen.size === 0) return refuseField("userIds", "SelectUser");
    if (!chosen.isSubsetOf(everyone)) return refuseField("userIds", "UserNotFound");
    const unitIds = units.value.map(({ unitId }) => unitId);
    for (const userId of chosen) {
      const given = await transact(store, async () => {
        const access = await prepareAccess(store, { accountId, userId }, unitIds);
        return access.ok ? succeed({ result: null, changes: access.value }) : access;
      });
      if (!given.ok) return given;
    }
    return succeed(null);
  },
});

export async function prepareAccess(
  store: Store,
  ref: { accountId: string; userId: string },
  wanted: readonly string[],
): Promise<Outcome<Change[]>> {
  const found = await findUser(store, ref);
  if (!found.ok) return refuseField("userId", "UserNotFound");
  const user = found.value.value;
  const unitIds = [...new Set([...user.unitIds, ...wanted])];
  // An administrator sees them already, and a unit given to one lifts their limit to working hours.
  if (user.administrator || unitIds.length === user.unitIds.length) return succeed([]);
  if (unitIds.length > MAX_UNITS_OF_USER) {
    return refuseField("imeis", "TooManyItems", { max: MAX_UNITS_OF_USER });
  }
  return await prepareUser(store, { ...user, unitIds }, found.value);
}
