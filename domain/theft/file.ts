// What the police and the insurer ask for: what the thing is, and how it was stolen.
import { z } from "zod";
import type { CommandDeps } from "@/domain/commands/mod.ts";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  clearable,
  emailInput,
  given,
  lowerCased,
  momentInput,
  msOfMoment,
  numeric,
  operation,
  type Outcome,
  type Prepared,
  put,
  refuseField,
  requiredText,
  says,
  type Store,
  succeed,
  transact,
  typed,
  type UnitRef,
} from "@/domain/kernel/mod.ts";
import { VEHICLE_TYPES } from "@/domain/units/mod.ts";
import { findManaged, keys, type TheftDeps, withKnownTheft } from "./store.ts";

export const SHORT_TEXT_LENGTH = 100;
export const LONG_TEXT_LENGTH = 2000;
const MAX_LINKS = 5;

const short = clearable(requiredText(SHORT_TEXT_LENGTH));
const long = clearable(requiredText(LONG_TEXT_LENGTH));
const linkInput = typed(z.url({ protocol: /^https?$/, ...says("InvalidWebAddress") }).max(300));

const descriptionInput = z.object({
  objectType: clearable(lowerCased(z.enum(VEHICLE_TYPES))),
  manufacturer: short,
  model: short,
  year: clearable(numeric(z.int().min(1900).max(2100))),
  hullNumber: short,
  motorNumber: short,
  chassisNumber: short,
  insuranceCompany: short,
  insuranceNumber: short,
  dnaMarking: short,
  links: z.preprocess(
    (value) => typeof value === "string" ? value.split(/\s+/).filter(Boolean) : value,
    z.array(linkInput).max(MAX_LINKS).optional(),
  ).optional(),
});

const theftInput = z.object({
  stolenFrom: short,
  ownerName: short,
  ownerEmail: clearable(emailInput),
  ownerPhone: short,
  policeStation: short,
  policeNumber: short,
  claimNumber: short,
  whatIsStolen: long,
  otherInfo: long,
});

export interface Picture {
  id: string;
  mediaType: "image/png" | "image/jpeg";
}

/** A field that is missing or null has not been filled in. */
export interface TheftFile {
  description: z.output<typeof descriptionInput>;
  theft: z.output<typeof theftInput> & { stolenAtMs?: number | null };
  pictures: Picture[];
  /** When theft mode ended for the theft that it tells of. It can still be filled in, as for the insurer. */
  endedAtMs?: number;
}

const EMPTY_FILE: TheftFile = { description: {}, theft: {}, pictures: [] };

export async function fileOf(store: Store, unit: UnitRef): Promise<TheftFile> {
  return (await store.get<TheftFile>(keys.file(unit))).value ?? EMPTY_FILE;
}

/**
 * A new theft keeps only the owner of an ended one. The old report stays stored until the new one is saved, so
 * that a false alarm costs nothing.
 */
export function forNewTheft(file: TheftFile): TheftFile {
  const { endedAtMs, theft: { ownerName, ownerEmail, ownerPhone }, ...rest } = file;
  return endedAtMs === undefined ? file : { ...rest, theft: given({ ownerName, ownerEmail, ownerPhone }) };
}

/** The result is the ended theft's police number, if it had a report of its own. */
export async function prepareReportEnd(
  store: Store,
  unit: UnitRef,
  endedAtMs: number,
): Promise<Prepared<string | null>> {
  const entry = await store.get<TheftFile>(keys.file(unit));
  const file = entry.value;
  if (!file || file.endedAtMs !== undefined || !Object.values(file.theft).some(Boolean)) {
    return { result: null, changes: [] };
  }
  return {
    result: file.theft.policeNumber ?? null,
    changes: [{ checks: [entry], writes: [put(entry.key, { ...file, endedAtMs })] }],
  };
}

/** What is left out stays as it is. */
export const saveDescription = operation({
  access: "user",
  input: descriptionInput.extend({ imei: imeiInput }),
  async run(deps: CommandDeps, actor, { imei, ...fields }) {
    const unit = await findManaged(deps, actor, imei);
    if (!unit.ok) return unit;
    return await changeFile(
      deps.store,
      unit.value,
      (file) => succeed({ ...file, description: { ...file.description, ...given(fields) } }),
    );
  },
});

/** What is left out stays as it is. Theft mode, or a time after the last theft's end, begins a new report. */
export const saveTheftReport = operation({
  access: "user",
  input: theftInput.extend({ imei: imeiInput, stolenAt: clearable(momentInput) }),
  async run(deps: TheftDeps, actor, { imei, stolenAt, ...fields }) {
    const unit = await findManaged(deps, actor, imei);
    if (!unit.ok) return unit;
    const stolenAtMs = typeof stolenAt === "string" ? msOfMoment(stolenAt, actor.timeZone) : stolenAt;
    if (stolenAtMs && stolenAtMs > deps.clock.nowMs()) return refuseField("stolenAt", "TimeInFuture");
    const { theft: mode } = await withKnownTheft(deps, actor, unit.value);
    return await changeFile(deps.store, unit.value, (stored) => {
      const file = mode || (stolenAtMs ?? 0) > (stored.endedAtMs ?? Infinity) ? forNewTheft(stored) : stored;
      return succeed({ ...file, theft: { ...file.theft, ...given({ ...fields, stolenAtMs }) } });
    });
  },
});

export function changeFile(
  store: Store,
  unit: UnitRef,
  edit: (file: TheftFile) => Outcome<TheftFile>,
): Promise<Outcome<null>> {
  return transact(store, async () => {
    const entry = await store.get<TheftFile>(keys.file(unit));
    const after = edit(entry.value ?? EMPTY_FILE);
    return after.ok
      ? succeed({ result: null, changes: [{ checks: [entry], writes: [put(entry.key, after.value)] }] })
      : after;
  });
}
