import { below, commitInOrder, listValues, remove, type Store } from "@/domain/kernel/mod.ts";
import { type Alarm, alarmWrites, keys } from "./alarm.ts";

const ALARMS_AT_ONCE = 100;

/** `first` removes what can only be found through an alarm. */
export async function removeAlarmsBefore(
  store: Store,
  accountId: string,
  untilMs: number,
  first: (alarm: Alarm) => Promise<unknown>,
): Promise<void> {
  for (;;) {
    const alarms = await listValues<Alarm>(store, below(keys.ofAccount(accountId), untilMs), {
      limit: ALARMS_AT_ONCE,
    });
    if (alarms.length === 0) return;
    await Promise.all(alarms.map(first));
    await commitInOrder(store, [{ writes: alarms.flatMap(alarmWrites).map(({ key }) => remove(key)) }]);
  }
}
