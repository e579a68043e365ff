import type { Deps } from "@/adapters/server/deps.ts";
import { saveAlarmSettings, saveBluetoothAlarms } from "@/domain/alarm-rules/mod.ts";
import { acknowledgeAlarms, listAlarms } from "@/domain/alarms/mod.ts";
import { routeAlarms } from "@/domain/alerts/mod.ts";
import { findInstallation } from "@/domain/devices/mod.ts";
import { type Actor, DAY_MS, OPERATOR, type UserActor } from "@/domain/kernel/mod.ts";
import {
  addAlertNumber,
  addSmsCredits,
  assignReceiverUnits,
  listReceiverUnits,
  saveOwnReceiver,
  saveReceiver,
} from "@/domain/receivers/mod.ts";
import { scheduleSafeHome, setHome, switchSafeHome } from "@/domain/safe-home/mod.ts";
import { setSwitches } from "@/domain/staff/mod.ts";
import { saveDescription, saveTheftReport, startTheftMode } from "@/domain/theft/mod.ts";
import type { TrackerRecord } from "@/domain/tracking/mod.ts";
import { ingest, startGuard } from "@/domain/workflows/mod.ts";
import { ADMINISTRATOR, COMPANY, type DemoVehicle, SENSORS, VEHICLES } from "./company.ts";
import { done } from "./done.ts";
import { positionOf } from "./roads.ts";

const LEFT_OPEN = 3;
const AT_ONCE = 200;

const vehicleOf = (type: string): DemoVehicle =>
  VEHICLES.find(({ vehicleType }) => vehicleType === type) as DemoVehicle;

/** After the history, whose alarms went to nobody. */
export async function seedAlarms(deps: Deps, administrator: Actor, historyEndMs: number): Promise<void> {
  await routeAlarms(deps, new AbortController().signal);
  await seedReceivers(deps, administrator as UserActor);
  await seedStolenTrailer(deps, administrator);
  await acknowledgeOlder(deps, administrator);
  await seedSafeHome(deps, administrator);
  done(await startGuard(deps, administrator, { imei: vehicleOf("motorboat").imei }));
  done(
    await saveAlarmSettings(deps, administrator, { imeis: [vehicleOf("truck").imei], speedLimitKmh: 110 }),
  );
  const coldBox = { mac: SENSORS[0]?.mac, minTemperatureC: 0, maxTemperatureC: 8, doorOpen: true };
  done(await saveBluetoothAlarms(deps, administrator, coldBox));

  const unplugging = (atMs: number, unplugged: number): TrackerRecord => (
    { atMs, fix: null, ignition: null, odometerM: null, trigger: "unplugged", signals: { unplugged } }
  );
  const installation = await findInstallation(deps.store, vehicleOf("excavator").imei);
  const records = [unplugging(historyEndMs + 1000, 1), unplugging(historyEndMs + 2000, 0)];
  if (installation) await ingest(deps, [{ ...installation, receivedAtMs: historyEndMs, records }]);
}

async function seedReceivers(deps: Deps, administrator: UserActor): Promise<void> {
  const { accountId } = administrator;
  done(await addSmsCredits(deps, OPERATOR, { accountId, credits: 250 }));
  done(await setSwitches(deps, OPERATOR, { accountId, alertNumbers: true }));
  // The numbers are from the range that Sweden keeps free for fiction.
  const allowed = { ...administrator, switches: { ...administrator.switches, alertNumbers: true } };
  done(await addAlertNumber(deps, allowed, { phone: "070-174 06 07" }));
  const units = done(await listReceiverUnits(deps, administrator, {})).filter(({ lockedBy }) => !lockedBy);
  const own = done(await saveOwnReceiver(deps, administrator, { function: true }));
  done(await assignReceiverUnits(deps, administrator, { receiverId: own.id, terminals: units }));
  const watch = { name: "Demo Night Watch", email: "watch@demo.example", phone: "070-174 06 06" };
  const { id: receiverId } = done(await saveReceiver(deps, administrator, watch));
  const imeis = ["motorboat", "excavator", "trailer"].map((type) => vehicleOf(type).imei);
  done(
    await assignReceiverUnits(deps, administrator, {
      receiverId,
      terminals: imeis.map((terminalId) => ({ terminalId })),
    }),
  );
}

async function seedStolenTrailer(deps: Deps, administrator: Actor): Promise<void> {
  const { imei } = vehicleOf("trailer");
  done(
    await saveDescription(deps, administrator, {
      ...{
        imei,
        manufacturer: "Demo Trailers",
        model: "Box 750",
        year: 2022,
        chassisNumber: "DEMO0000000000007",
      },
      ...{ insuranceCompany: "Demo Insurance", insuranceNumber: "DEMO-4711", dnaMarking: "On the drawbar" },
    }),
  );
  done(
    await saveTheftReport(deps, administrator, {
      ...{
        imei,
        stolenAt: new Date(deps.clock.nowMs() - 5 * DAY_MS).toISOString(),
        stolenFrom: "The building site",
      },
      ...{ ownerName: COMPANY.companyName, ownerEmail: ADMINISTRATOR.email, ownerPhone: COMPANY.phone },
      ...{
        policeStation: "Demo station",
        policeNumber: "DEMO-0001",
        whatIsStolen: "The trailer, with scaffolding and a compressor.",
      },
    }),
  );
  done(await startTheftMode(deps, administrator, { imei }));
}

async function seedSafeHome(deps: Deps, administrator: Actor): Promise<void> {
  for (const { imei, home } of VEHICLES.filter(({ vehicleType }) => vehicleType === "van").slice(0, 2)) {
    const schedule = [0, 1, 2, 3, 4].map((day) => ({ day, time: "19:00" }));
    done(await setHome(deps, administrator, { imei, ...positionOf(home) }));
    done(await scheduleSafeHome(deps, administrator, { imei, schedule }));
    done(await switchSafeHome(deps, administrator, { imei, status: true }));
  }
}

async function acknowledgeOlder(deps: Deps, administrator: Actor): Promise<void> {
  const alarms = done(await listAlarms(deps, administrator, { newestFirst: true, limit: -1 }));
  const ids = alarms.filter(({ type }, index) => index >= LEFT_OPEN || type === "theft").map(({ id }) => id);
  for (let first = 0; first < ids.length; first += AT_ONCE) {
    done(await acknowledgeAlarms(deps, administrator, { ids: ids.slice(first, first + AT_ONCE) }));
  }
}
