// Format 2 gives units their details, trackers their protocol, and the fold its operating hours.
// It spells out keys and values, so that it means the same however the domain changes.
import { type Change, commitInOrder, put, type Store } from "@/domain/kernel/mod.ts";

const NEW_IN_UNIT = {
  ...{ markerIcon: null, markerColour: null, vehicleModel: null, colour: null, vin: null, privateCar: false },
  ...{
    initialOperatingHours: 0,
    fuel: null,
    consumptionPer10Km: null,
    co2GramsPerKm: null,
    horsepower: null,
  },
  ...{ obdPortType: null, obdPortPlacement: null, trackerPlacement: null, apn: null },
  ...{ inspectionMonths: null, nextInspection: null, workingHours: null },
  ...{ departmentIds: [], tagIds: [], projectIds: [], formerTrackers: [], outputs: {}, holders: [] },
  ...{ benefit: null, lock: null, plateChangesAtMs: [], archivedAtMs: null },
};

export async function addUnitsAndHardware(store: Store): Promise<void> {
  const changes: Change[] = [];
  for await (const { key, value } of store.list<{ tracker: object }>({ prefix: ["units"] })) {
    changes.push({
      writes: [
        put(key, { ...NEW_IN_UNIT, ...value, tracker: { protocol: "teltonika", ...value.tracker } }),
        // Marked as late from the beginning, its records are folded again, which counts the hours.
        put(["lateStretches", ...key.slice(1)], 0),
      ],
    });
  }
  const added = {
    installationByImei: { protocol: "teltonika", secret: null },
    stock: { keptByAccountId: null },
  };
  for (const [family, fields] of Object.entries(added)) {
    for await (const { key, value } of store.list<object>({ prefix: [family] })) {
      changes.push({ writes: [put(key, { ...fields, ...value })] });
    }
  }
  await commitInOrder(store, changes);
}
