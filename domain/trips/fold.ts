// Trips are a pure function of a unit's records in order of record time. The present time never enters
// the state: it only decides whether the open trip counts as ended, so a late continuation reopens it.
import { sortedOnce, type TrackerRecord } from "@/domain/tracking/mod.ts";
import { harshKindOf, WATCHING_FOR_MS, withConductOf } from "./conduct.ts";
import { type Mark, withMarksOf } from "./marks.ts";
import { type LastTrip, type MeasuredTrip, measureRun } from "./measure.ts";
import { IGNITION_PAUSE_MS, MAX_RUNNING_SILENCE_MS, MAX_SILENCE_MS, STOP_MS } from "./rules.ts";
import { addFix, addJump, addReading, type Run, startRun, stoodStillBefore } from "./run.ts";
import { EMPTY_SCREEN, type Screen, screenRecord, type TimedFix } from "./screen.ts";

/** Stored in checkpoints, so changing its shape takes a migration. */
export interface FoldState {
  firstRecordMs: number | null;
  lastRecordMs: number;
  /** As last reported. */
  ignition: { on: boolean; atMs: number } | null;
  /** How long the ignition has been on in all, whether the unit moved or not. */
  ignitionOnMs: number;
  screen: Screen;
  run: Run | null;
  lastTrip: LastTrip | null;
  marks: readonly Mark[];
  lastHarshEventMs: number | null;
}

export interface Step {
  state: FoldState;
  /** Trips that no later record can change. */
  closed: MeasuredTrip[];
}

export const EMPTY_FOLD: FoldState = {
  firstRecordMs: null,
  lastRecordMs: 0,
  ignition: null,
  ignitionOnMs: 0,
  screen: EMPTY_SCREEN,
  run: null,
  lastTrip: null,
  marks: [],
  lastHarshEventMs: null,
};

/** All the trips of some records, the open one included. */
export function measureTrips(records: readonly TrackerRecord[]): MeasuredTrip[] {
  const { state, closed } = foldRecords(EMPTY_FOLD, sortedOnce(records));
  const open = openTrip(state);
  return open ? [...closed, open] : closed;
}

export function foldRecords(from: FoldState, records: readonly TrackerRecord[]): Step {
  const closed: MeasuredTrip[] = [];
  let state = from;
  for (const record of records) {
    const next = step(state, record);
    state = next.state;
    closed.push(...next.closed);
  }
  return { state, closed };
}

export function step(before: FoldState, record: TrackerRecord): Step {
  // The helpers below change this copy, and nothing that `before` refers to.
  const draft: Step = { state: { ...before }, closed: [] };
  const { state } = draft;
  if (state.run && hasLapsed(state.run, state.lastRecordMs, record.atMs)) closeRun(draft);
  state.marks = withMarksOf(state.marks, record, state.run?.startMs ?? record.atMs);

  if (record.ignition !== null) noteIgnition(state, record.ignition, record.atMs);
  if (record.ignition === true) switchOn(state, record.atMs);
  else if (!state.run && record.fix && !isKnownOff(state, record.atMs)) {
    state.run = startRun(record.atMs, false, state.screen.accepted);
  }

  const { screen, fixes, jumped } = screenRecord(state.screen, record);
  state.screen = screen;
  fixes.forEach((fix, index) => follow(draft, fix, jumped && index === 0));

  state.run &&= addReading(state.run, record);
  noteConduct(state, record);
  if (record.ignition === false) switchOff(draft, record.atMs);
  state.firstRecordMs ??= record.atMs;
  state.lastRecordMs = record.atMs;
  return draft;
}

export function openTrip({ run, lastTrip, marks }: FoldState): MeasuredTrip | null {
  return run && (measureRun(run, lastTrip, marks)?.trip ?? null);
}

/** Whether the open run is still under way, given that nothing more has been heard by `nowMs`. */
export function isUnderWay({ run, lastRecordMs }: FoldState, nowMs: number): boolean {
  if (!run || run.offAtMs !== null || hasLapsed(run, lastRecordMs, nowMs)) return false;
  return run.byIgnition || !run.halt || nowMs - run.halt.last.atMs < STOP_MS;
}

/** The state as any record from `atMs` on will find it. */
export function lapsedBy(before: FoldState, atMs: number): FoldState {
  const draft: Step = { state: { ...before }, closed: [] };
  if (before.run && hasLapsed(before.run, before.lastRecordMs, atMs)) closeRun(draft);
  return draft.state;
}

function hasLapsed({ offAtMs, byIgnition, path }: Run, lastRecordMs: number, atMs: number): boolean {
  if (offAtMs !== null) return atMs - offAtMs >= IGNITION_PAUSE_MS;
  // With the ignition on, records without a fix mean a long tunnel. Without it, only fixes show a drive.
  return atMs - (byIgnition || !path ? lastRecordMs : path.last.atMs) > MAX_SILENCE_MS;
}

/** A tracker that stops reporting the ignition is followed by its movement instead. */
function isKnownOff({ ignition }: FoldState, atMs: number): boolean {
  return ignition !== null && !ignition.on && atMs - ignition.atMs <= MAX_SILENCE_MS;
}

function noteIgnition(state: FoldState, on: boolean, atMs: number): void {
  const runningMs = state.ignition?.on ? atMs - state.ignition.atMs : 0;
  if (runningMs <= MAX_RUNNING_SILENCE_MS) state.ignitionOnMs += runningMs;
  state.ignition = { on, atMs };
}

function noteConduct(state: FoldState, record: TrackerRecord): void {
  if (harshKindOf(record)) state.lastHarshEventMs = record.atMs;
  const { run, lastHarshEventMs } = state;
  if (!run || run.offAtMs !== null) return;
  const conduct = withConductOf(run.conduct, record, run.byIgnition);
  const watched = run.watched ||
    (lastHarshEventMs !== null && record.atMs - lastHarshEventMs <= WATCHING_FOR_MS);
  if (conduct !== run.conduct || watched !== run.watched) state.run = { ...run, conduct, watched };
}

function switchOn(state: FoldState, atMs: number): void {
  const { run } = state;
  if (!run || !(run.byIgnition || run.path?.departed)) {
    state.run = startRun(atMs, true, state.screen.accepted);
  } else if (!run.byIgnition || run.offAtMs !== null) {
    state.run = { ...run, byIgnition: true, offAtMs: null, halt: null };
  }
}

function switchOff(draft: Step, atMs: number): void {
  const { run } = draft.state;
  if (!run || run.offAtMs !== null) return;
  if (run.byIgnition) draft.state.run = { ...run, offAtMs: atMs };
  else closeRun(draft);
}

function follow(draft: Step, fix: TimedFix, jumped: boolean): void {
  const { state } = draft;
  if (!state.run || state.run.offAtMs !== null) return;
  const parkedAt = !jumped && stoodStillBefore(state.run, fix) ? state.run.path?.last : null;
  if (parkedAt) closeRun(draft);
  const run = parkedAt ? addFix(startRun(parkedAt.atMs, false, parkedAt), parkedAt) : state.run;
  state.run = jumped ? addJump(run, fix) : addFix(run, fix);
}

function closeRun({ state, closed }: Step): void {
  const measured = state.run && measureRun(state.run, state.lastTrip, state.marks);
  state.run = null;
  if (!measured) return;
  closed.push(measured.trip);
  state.lastTrip = measured.asLast;
}
