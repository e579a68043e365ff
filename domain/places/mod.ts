export { mayShare, type ShownScope } from "./access.ts";
export {
  type Address,
  type AddressDeps,
  forgetAddresses,
  type FoundAddress,
  type Gazetteer,
  type Geocoder,
  getAddress,
  MAX_ADDRESS_LENGTH,
  streetAddress,
} from "./address.ts";
export { placeBookOf, type PlaceDeps } from "./book.ts";
export { coordinatesText, readCoordinates } from "./coordinates.ts";
export {
  createPlace,
  MAX_PLACE_NAME_LENGTH,
  PLACE_RADIUS_M,
  preparePlace,
  removePersonalPlaces,
  removePlace,
  switchPlace,
  updatePlace,
} from "./edit-places.ts";
export {
  MAX_RULE_NAME_LENGTH,
  prepareRule,
  removeRule,
  saveRule,
  scheduleRule,
  switchRule,
} from "./edit-rules.ts";
export { getPlace, type ListedPlace, type ListedRule, listPlaces, listRules } from "./list.ts";
export { type Place, PLACE_KINDS, type PlaceKind, placesAt } from "./place.ts";
export { searchAddresses } from "./search.ts";
export { type Rule, type TripToJudge, type Verdict, verdictOf } from "./verdict.ts";
