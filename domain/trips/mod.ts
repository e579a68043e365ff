export { borrowedUnits, findTrip, MAX_UNITS_IN_SEARCH, unitsDrivenBy, unitsInSearch } from "./access.ts";
export { lookUpAddresses, removeOrphanLookups } from "./address-outbox.ts";
export { assemble } from "./book/assemble.ts";
export { attestWrites, unlockWrites } from "./book/attested.ts";
export { type BookedTime, isLockedAgainst, needsCheckIn } from "./book/booked.ts";
export type { TripChange } from "./book/decisions.ts";
export { type Entry, isBusiness, isPrivate } from "./book/entry.ts";
export { AWAY_KINDS, type AwayPeriod, deletedUntilMs } from "./book/head.ts";
export { MAX_SCALING, type Unexplained } from "./book/odometer.ts";
export { countsFromZero, readingTimesOf } from "./book/readings.ts";
export { foldsInCustody, forgetCustody, keepingNow } from "./custody.ts";
export { type Conduct, IDLING_AFTER_MS } from "./conduct.ts";
export { currentDrive, type Drive, driveAfter } from "./drive.ts";
export { addTrip, removeTrip } from "./edits/add-by-hand.ts";
export { applyRules, previewRules, type RulePreview } from "./edits/apply-rules.ts";
export { addAwayPeriod, listAwayPeriods, removeAwayPeriod } from "./edits/away.ts";
export { assignDriver, changeTripType, confirmTrips, editTrips } from "./edits/change.ts";
export {
  checkIn,
  checkInFromTrip,
  type CheckInState,
  checkOut,
  getCheckIn,
  listDrivers,
} from "./edits/check-in.ts";
export { type Edit, editBooks, MAX_TRIPS_AT_ONCE } from "./edits/editing.ts";
export { MAX_NOTE_LENGTH, MAX_PURPOSE_LENGTH } from "./edits/fields.ts";
export { mergeTrips, unmergeTrips } from "./edits/merge.ts";
export {
  addReading,
  explainReading,
  getOdometer,
  type OdometerBook,
  removeReading,
} from "./edits/odometer.ts";
export { listStops, splitTrip, type Stop } from "./edits/split.ts";
export { undoEdit } from "./edits/undo.ts";
export { firstTripMs, removeOldestTrips } from "./expiry/remove.ts";
export { sealRecords } from "./expiry/seal.ts";
export { removeCheckInsBefore, removeEditsBefore, removeTripTraces } from "./expiry/traces.ts";
export { believableFixes, fixesDuring, type RoutePoint } from "./fixes.ts";
export { figuresIn, renewFigures } from "./figures/blocks.ts";
export type { Traits, TripFigures } from "./figures/figure.ts";
export { measureTrips } from "./fold.ts";
export {
  catchUp,
  type Folds,
  foldsOf,
  loadFold,
  prepareTrips,
  rebuildFold,
  type TripDeps,
  type UnitFold,
} from "./folds.ts";
export { getTrip, type LoggedChange, type TripWithHistory, withHistories } from "./history.ts";
export {
  entriesOf,
  latestTripStart,
  listTrips,
  readLogbook,
  searchEntries,
  searchInput,
  summarizeTrips,
  type UnitUnexplained,
} from "./list.ts";
export {
  asLogged,
  editRefusal,
  isKeptFrom,
  isOpenTo,
  type LoggedTrip,
  mayKnowOf,
  maySeeDetails,
  type UnitEntry,
} from "./logged.ts";
export { listLooks, type Look, LOOK_KINDS, noteLooks } from "./looks.ts";
export type { MeasuredTrip } from "./measure.ts";
export { type Meters, metersOf } from "./meters.ts";
export {
  chosenRoutes,
  latestRoute,
  listRoutes,
  MAX_DAYS_ON_MAP,
  type Route,
  routesOf,
  tripRoute,
} from "./route.ts";
export { BRIDGED_AFTER_MS, DRIFT_RADIUS_M, MAX_LEAD_IN_M, MAX_SILENCE_MS, MOVING_KMH } from "./rules.ts";
export { newestFixMs } from "./screen.ts";
export { siftPositions } from "./sift.ts";
export { tripsStartingIn } from "./store.ts";
export { addUp, type Totals, tripsByDay } from "./totals.ts";
export { recordsAwaitingRefold, refoldLateStretches, resumeRefolds, saveEndedTrips } from "./upkeep.ts";
