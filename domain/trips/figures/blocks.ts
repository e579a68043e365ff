// Working out a year of a fleet's logbook takes seconds, so its figures are stored, in blocks of days.
// A block records what it was worked out from, and is made again when a reader finds that changed.
// Nothing else depends on the blocks, so they can be deleted at any time.
import { tenuresOfTag } from "@/domain/driver-tags/mod.ts";
import { commitInOrder, DAY_MS, digestOf, listValues, type Period, put } from "@/domain/kernel/mod.ts";
import { nextTurn } from "@/domain/tracking/mod.ts";
import { storedUnit, type Unit } from "@/domain/units/mod.ts";
import { assemble } from "../book/assemble.ts";
import { lastAttested } from "../book/attested.ts";
import { BLOCK_MS, blockAt, type Head, headOf, revisionOf } from "../book/head.ts";
import { keys } from "../book/keys.ts";
import type { Unexplained } from "../book/odometer.ts";
import { allReadings, standing } from "../book/readings.ts";
import { isUnderWay, openTrip } from "../fold.ts";
import { foldsOf, loadFold, type TripDeps, type UnitFold } from "../folds.ts";
import { figuresOf, type PackedFigures, packFigures, type TripFigures, unpackFigures } from "./figure.ts";
import { lastRefold, type Refolds, refoldsOf } from "./refolds.ts";

/** Raise it when the figures of the same trips would come out differently. */
const LAYOUT = 3;

/** Made under one hold of the unit's lock, which its records wait for. */
const BLOCKS_AT_ONCE = 4;

/** A stored value holds 64 kB. A fuller block is worked out at each read. */
const MAX_STORED_BYTES = 40_000;

const KEPT_READY_MS = 400 * DAY_MS;

const digestsByFold = new WeakMap<UnitFold, Record<string, { text: string; digest: Promise<string> }>>();

interface Block extends PackedFigures {
  index: number;
  unexplained: Unexplained[];
  scaledM: number;
  terms: string;
  revision: number;
  refold: number;
  /** Trips up to here bear on it, through the odometer reading that it is scaled to. */
  reachMs: number;
  /** The unit's newest trips. Null when the records had passed `reachMs`, so that only late ones can change it. */
  tip: string | null;
  /** Who had the driver tags that were read. */
  tags: [tagId: string, tenures: string][];
}

interface Sources {
  terms: string;
  head: Head;
  refolds: Refolds;
  fold: UnitFold;
  tip: string;
}

export interface UnitFigures {
  /** In order. They are unpacked at each call, so that a fleet's need not all be in memory at once. */
  trips(): TripFigures[];
  unexplained: Unexplained[];
  /** What scaling to odometer readings has added, at most. It is of whole blocks. */
  scaledM: number;
}

/** The same figures as `assemble` gives for the period. It checks nothing. */
export async function figuresIn(
  deps: TripDeps,
  unit: Unit,
  period: Period,
  { withConduct = false } = {},
): Promise<UnitFigures> {
  const blocks = await currentBlocks(deps, unit, period);
  function trips(): TripFigures[] {
    const trips: TripFigures[] = [];
    for (const block of blocks) {
      unpackFigures(block, block.index * BLOCK_MS, { ...period, withConduct }, trips);
    }
    return trips;
  }
  const unexplained = blocks.flatMap((block) => block.unexplained)
    .filter(({ atMs }) => period.fromMs <= atMs && atMs < period.untilMs);
  return { trips, unexplained, scaledM: blocks.reduce((sum, { scaledM }) => sum + Math.max(0, scaledM), 0) };
}

/** After an import, an edit or a new trip, so that the next reader need not wait. */
export async function renewFigures(deps: TripDeps, stop: AbortSignal): Promise<void> {
  for (const fold of deps.folds.values()) {
    if (fold.figures !== "due" || fold.late || stop.aborted) continue;
    fold.figures = "read";
    // A short history is worked out as quickly as it is read.
    if (fold.state.lastRecordMs - (fold.state.firstRecordMs ?? Infinity) < 2 * BLOCK_MS) continue;
    const { value: unit } = await storedUnit(deps.store, fold.unit);
    const nowMs = deps.clock.nowMs();
    if (unit) await currentBlocks(deps, unit, { fromMs: nowMs - KEPT_READY_MS, untilMs: nowMs });
  }
}

async function currentBlocks(deps: TripDeps, unit: Unit, { fromMs, untilMs }: Period): Promise<Block[]> {
  const [first, last] = [blockAt(fromMs), blockAt(untilMs - 1)];
  const prefix = keys.figures(unit);
  const [sources, stored] = await Promise.all([
    foldsOf(deps, [unit]).then(([fold]) => sourcesOf(deps, unit, fold as UnitFold)),
    listValues<Block>(deps.store, { start: [...prefix, first], end: [...prefix, last + 1] }),
  ]);
  if (sources.fold.figures === "unread") sources.fold.figures = "read";
  const tags = new Map(await tagsOf(deps, unit, stored.flatMap(({ tags }) => tags.map(([id]) => id))));
  const blocks = new Map(
    stored.filter((block) => isCurrent(block, sources, tags)).map((block) => [block.index, block]),
  );
  for (let index = first; index <= last; index++) {
    if (blocks.has(index)) continue;
    let end = index + 1;
    while (end <= last && !blocks.has(end) && end - index < BLOCKS_AT_ONCE) end++;
    const made = await deps.locks.hold([unit.unitId], () => makeBlocks(deps, unit, index, end));
    for (const block of made) blocks.set(block.index, block);
    await nextTurn();
  }
  return [...blocks.values()].sort((a, b) => a.index - b.index);
}

function isCurrent(block: Block, { terms, head, refolds, tip }: Sources, tags: Map<string, string>): boolean {
  return block.terms === terms && block.revision === revisionOf(head, block.index) &&
    (block.tip ?? tip) === tip &&
    !refolds.some(({ number, fromMs }) => number > block.refold && fromMs < block.reachMs) &&
    block.tags.every(([id, tenures]) => tags.get(id) === tenures);
}

async function sourcesOf({ store, clock }: TripDeps, unit: Unit, fold: UnitFold): Promise<Sources> {
  const { state, savedMilestone } = fold;
  const tip = [state.lastTrip?.startMs, openTrip(state), isUnderWay(state, clock.nowMs()), savedMilestone];
  const [terms, tipDigest, head, refolds] = await Promise.all([
    keptDigest(fold, "terms", [LAYOUT, unit.holders, unit.defaultTripType, unit.initialOdometerM]),
    // The open trip holds positions.
    keptDigest(fold, "tip", tip),
    headOf(store, unit),
    refoldsOf(store, unit),
  ]);
  return { terms, head, refolds, fold, tip: tipDigest };
}

/** A digest costs as much as reading a block, and what it is of seldom changes. */
function keptDigest(fold: UnitFold, name: string, value: unknown): Promise<string> {
  const [text, kept] = [JSON.stringify(value), digestsByFold.get(fold) ?? {}];
  if (kept[name]?.text !== text) kept[name] = { text, digest: digestOf(text) };
  digestsByFold.set(fold, kept);
  return kept[name].digest;
}

function tagsOf({ store }: TripDeps, { accountId }: Unit, ids: string[]): Promise<Block["tags"]> {
  return Promise.all(
    [...new Set(ids)].map(async (id) => [id, JSON.stringify(await tenuresOfTag(store, accountId, id))]),
  );
}

/** The caller holds the unit's lock. */
async function makeBlocks(deps: TripDeps, unit: Unit, first: number, end: number): Promise<Block[]> {
  const { store, log, clock } = deps;
  const { terms, head, refolds, fold, tip } = await sourcesOf(deps, unit, await loadFold(deps, unit));
  const [book, readings, attested] = await Promise.all([
    assemble(deps, unit, { fromMs: first * BLOCK_MS, untilMs: end * BLOCK_MS }),
    head.version > 0 ? allReadings(store, unit).then(standing) : [],
    head.version > 0 ? lastAttested(store, unit) : null,
  ]);
  const byBlock = Map.groupBy(figuresOf(book), ({ startMs }) => blockAt(startMs));
  const { run, lastRecordMs, firstRecordMs } = fold.state;
  const blocks = Array.from({ length: end - first }, (_, offset): Block => {
    const index = first + offset;
    const trips = byBlock.get(index) ?? [];
    const endMs = Math.max((index + 1) * BLOCK_MS, trips.at(-1)?.stopMs ?? 0) + DAY_MS;
    const anchorMs = readings.find(({ atMs }) => atMs > endMs)?.atMs ?? attested?.stopMs ?? 0;
    const reachMs = Math.max(endMs, anchorMs + DAY_MS);
    return {
      ...packFigures(trips, index * BLOCK_MS),
      ...{ index, terms, reachMs, revision: revisionOf(head, index), refold: lastRefold(refolds) },
      unexplained: book.unexplained.filter(({ atMs }) => blockAt(atMs) === index),
      scaledM: book.entries.reduce(
        (sum, { startMs, distanceM, measuredM }) =>
          blockAt(startMs) === index ? sum + distanceM - measuredM : sum,
        0,
      ),
      tip: (run?.startMs ?? lastRecordMs) >= reachMs ? null : tip,
      tags: [...book.tenuresByTag].map(([id, tenures]) => [id, JSON.stringify(tenures)]),
    };
  });
  // Anyone can ask for any year, so empty blocks are stored only for the time that a report is likely to cover.
  const likelyFrom = blockAt(Math.min(firstRecordMs ?? Infinity, clock.nowMs() - KEPT_READY_MS));
  const worthStoring = blocks.filter(({ index, numbers, ...rest }) =>
    numbers.byteLength + JSON.stringify(rest).length <= MAX_STORED_BYTES &&
    (numbers.length > 0 || (likelyFrom <= index && index <= blockAt(clock.nowMs() + KEPT_READY_MS)))
  );
  await commitInOrder(store, [{
    writes: worthStoring.map((block) => put([...keys.figures(unit), block.index], block)),
  }]).catch((cause: unknown) => log.warn("figures.notStored", { cause: String(cause) }));
  return blocks;
}
