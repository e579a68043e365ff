/** As in Sweden, Norway and the United Kingdom. */
const PLATE = /^([a-z]{3}\d\d[a-z\d]|[a-z]{2}\d{4,5}|[a-z]{2}\d\d[a-z]{3})$/i;

/** What to say when a search among all the user's active units finds none. Runs in the browser too. */
export function noMatchKey(search: string): "NoVehicleWithPlate" | "NoUnitMatches" {
  return PLATE.test(search.replaceAll(/[\s-]/g, "")) ? "NoVehicleWithPlate" : "NoUnitMatches";
}
