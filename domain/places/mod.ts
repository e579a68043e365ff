export {
  type Address,
  type AddressDeps,
  type Gazetteer,
  type Geocoder,
  getAddress,
  streetAddress,
} from "./address.ts";
