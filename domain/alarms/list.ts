import { z } from "zod";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  clearable,
  type Clock,
  commitInOrder,
  idInput,
  listed,
  type Locks,
  operation,
  optionalFlag,
  pageOf,
  pagingInput,
  refuse,
  succeed,
} from "@/domain/kernel/mod.ts";
import { findUnit } from "@/domain/units/mod.ts";
import { type AlarmReadDeps, type KnownAlarm, knownById, knownTo } from "./access.ts";
import { type Alarm, alarmWrites, keys, storedAlarm } from "./alarm.ts";

const MAX_ALARMS_AT_ONCE = 200;
const READ_AT_ONCE = 200;

interface AlarmDeps extends AlarmReadDeps {
  clock: Clock;
  locks: Locks;
}

export const listAlarms = operation({
  access: "user",
  input: z.object({
    imei: clearable(imeiInput).describe("Leave it out for all your units."),
    open: optionalFlag.describe("Only those that nobody has acknowledged."),
    newestFirst: optionalFlag,
    ...pagingInput,
  }),
  async run(deps: AlarmReadDeps, actor, { imei, open, newestFirst, ...paging }) {
    const one = imei ? await findUnit(deps.store, actor, imei) : null;
    if (one?.ok === false) return one;
    const prefix = one ? keys.ofUnit(one.value) : keys.ofAccount(actor.accountId);
    const wanted = paging.limit === -1 ? Infinity : paging.offset + paging.limit;
    const found: KnownAlarm[] = [];
    let batch: Alarm[] = [];
    for await (
      const { value } of deps.store.list<Alarm>({ prefix }, { reverse: newestFirst, batchSize: READ_AT_ONCE })
    ) {
      if (!open || !value.acknowledged) batch.push(value);
      if (batch.length < Math.min(READ_AT_ONCE, wanted)) continue;
      found.push(...await knownTo(deps, actor, batch));
      batch = [];
      if (found.length >= wanted) break;
    }
    return succeed(pageOf([...found, ...await knownTo(deps, actor, batch)], paging));
  },
});

/** The first to acknowledge an alarm stays its acknowledger. */
export const acknowledgeAlarms = operation({
  access: "user",
  input: z.object({ ids: listed(z.array(idInput).min(1).max(MAX_ALARMS_AT_ONCE)) }),
  run: (deps: AlarmDeps, actor, input) =>
    deps.locks.hold([`alarms ${actor.accountId}`], async () => {
      const ids = [...new Set(input.ids)];
      const known = await knownById(deps, actor, ids);
      if (known.length < ids.length) return refuse("notFound", "AlarmNotFound");
      const acknowledged = { userId: actor.userId, name: actor.name, atMs: deps.clock.nowMs() };
      // Read again, since what the actor knows of an alarm may lack its position.
      const open = await Promise.all(
        known.filter((alarm) => !alarm.acknowledged)
          .map(({ accountId, id }) => storedAlarm(deps.store, { accountId, alarmId: id })),
      );
      await commitInOrder(
        deps.store,
        open.flatMap((alarm) => alarm ? { writes: alarmWrites({ ...alarm, acknowledged }) } : []),
      );
      return succeed({ acknowledged: open.length });
    }),
});
