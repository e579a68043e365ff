// A phone's app has no IMEI to show, so it reports to an address that holds a secret.
import { z } from "zod";
import { findInstallation, imeiInput, prepareInstallationChange } from "@/domain/devices/mod.ts";
import { newSecret, operation, refuse, type Store, succeed } from "@/domain/kernel/mod.ts";
import { changeUnit, findUnit } from "@/domain/units/mod.ts";

const input = z.object({ imei: imeiInput });

export const getPhoneSecret = operation({
  access: "editUnits",
  input,
  async run({ store }: { store: Store }, actor, { imei }) {
    const unit = await findUnit(store, actor, imei);
    if (!unit.ok) return unit;
    const secret = (await findInstallation(store, unit.value.tracker.imei))?.secret;
    return secret ? succeed(secret) : refuse("invalid", "NotAPhone");
  },
});

/** The old address stops working at once. */
export const renewPhoneSecret = operation({
  access: "editUnits",
  input,
  async run({ store }: { store: Store }, actor, { imei }) {
    const secret = newSecret();
    const renewed = await changeUnit(store, actor, imei, async (unit) => {
      const before = await findInstallation(store, unit.tracker.imei);
      if (!before?.secret) return refuse("invalid", "NotAPhone");
      return succeed({ unit, changes: [prepareInstallationChange(before, { ...before, secret })] });
    });
    return renewed.ok ? succeed(secret) : renewed;
  },
});
