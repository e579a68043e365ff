// Who had something on which days: a car, or a driver tag.
import { newId } from "./ids.ts";
import { clearable, dayInput, idInput } from "./input.ts";
import { type Outcome, refuse, refuseField, succeed } from "./outcome.ts";
import { dateAt, periodOfDays } from "./time.ts";

export interface Tenure {
  id: string;
  userId: string;
  /** Both days are included. Null means until further notice. */
  from: string;
  to: string | null;
  /** The same as instants, fixed when it was saved, so that a new time zone moves no past. */
  fromMs: number;
  untilMs: number | null;
}

interface Now {
  nowMs: number;
  timeZone: string;
}

const MAX_TENURES = 100;

export const tenureInput = {
  userId: idInput,
  from: clearable(dayInput).describe("The first day. It is today when left out."),
  to: clearable(dayInput).describe("The last day. Leave it out for a period with no end."),
};

export function tenureAt(tenures: readonly Tenure[], atMs: number): Tenure | undefined {
  return tenures.find(({ fromMs, untilMs }) => fromMs <= atMs && atMs < (untilMs ?? Infinity));
}

/** One with no end takes over from an earlier one with no end. Any other overlap is refused. */
export function withTenure(
  tenures: readonly Tenure[],
  wanted: { userId: string; from?: string | null; to?: string | null },
  { nowMs, timeZone }: Now,
): Outcome<Tenure[]> {
  const from = wanted.from ?? `${dateAt(nowMs, timeZone)}`;
  const added = dated({ id: newId(), userId: wanted.userId, from, to: wanted.to ?? null }, timeZone);
  if (!added.ok) return added;
  const others = tenures.map((tenure) =>
    tenure.to === null && added.value.to === null && tenure.from < from
      ? {
        ...tenure,
        to: `${Temporal.PlainDate.from(from).subtract({ days: 1 })}`,
        untilMs: added.value.fromMs,
      }
      : tenure
  );
  if (others.length >= MAX_TENURES) return refuse("invalid", "ListFull", { max: MAX_TENURES });
  return among(others, added.value);
}

/** Sets a tenure's last day, by default to today. */
export function withTenureEnded(
  tenures: readonly Tenure[],
  { id, to }: { id: string; to?: string | null },
  { nowMs, timeZone }: Now,
): Outcome<Tenure[]> {
  const found = tenures.find((tenure) => tenure.id === id);
  if (!found) return refuse("notFound", "ItemNotFound");
  const ended = dated({ ...found, to: to ?? `${dateAt(nowMs, timeZone)}` }, timeZone);
  if (!ended.ok) return ended;
  return among(tenures.filter((tenure) => tenure !== found), { ...ended.value, fromMs: found.fromMs });
}

function dated(tenure: Omit<Tenure, "fromMs" | "untilMs">, timeZone: string): Outcome<Tenure> {
  const period = periodOfDays({ from: tenure.from, to: tenure.to ?? tenure.from }, timeZone);
  if (!period.ok) return period;
  const { fromMs, untilMs } = period.value;
  return succeed({ ...tenure, fromMs, untilMs: tenure.to === null ? null : untilMs });
}

function among(others: readonly Tenure[], tenure: Tenure): Outcome<Tenure[]> {
  const clash = others.find(({ fromMs, untilMs }) =>
    fromMs < (tenure.untilMs ?? Infinity) && tenure.fromMs < (untilMs ?? Infinity)
  );
  if (clash) return refuseField("from", "PeriodsOverlap", { period: `${clash.from} – ${clash.to ?? "…"}` });
  return succeed([...others, tenure].sort((a, b) => a.fromMs - b.fromMs));
}
