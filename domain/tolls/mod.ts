export { keepTollsOf, removeTollsBefore } from "./expiry.ts";
export { findNewCrossings } from "./found.ts";
export {
  listTollBenefits,
  listTolls,
  type Passage,
  PASSAGE_STATES,
  PASSAGE_USES,
  type Tolls,
  tollsIn,
} from "./list.ts";
export type { TollDeps } from "./map.ts";
export {
  importTollStations,
  importTollZone,
  listTollStations,
  MAX_STATIONS_IN_FILE,
  MAX_ZONE_CORNERS,
  setTollStation,
  type StationInFile,
} from "./operate.ts";
export { tollClassOf } from "./passages.ts";
export {
  type Area,
  COUNTRY_OF_SCHEME,
  type Doubt,
  DOUBTS,
  HOUR_RULES,
  type HourRule,
  type Scheme,
} from "./station.ts";
export { amountsBy, isTollBenefit, type PeriodSum, type TollAmounts, type TollSum } from "./tally.ts";
export type { UnseenTolls } from "./unseen.ts";
export { addPassage, removePassage } from "./verdicts.ts";
