// The demo's company. Its people, plates and numbers are all made up.
import type { VehicleType } from "@/domain/units/mod.ts";
import type { Junction } from "./roads.ts";

export const PASSWORD = "Demo-1234";
export const ADMINISTRATOR = { fullName: "Alva Demo", email: "admin@demo.example" };

export const COMPANY = {
  isPrivate: false,
  companyName: "Demo Bygg & Service AB",
  identityNumber: "559999-9991",
  street: "Exempelvägen 1",
  postcode: "171 00",
  city: "Solna",
  country: "se",
  // From the range that Sweden keeps free for fiction.
  phone: "070-174 06 05",
  reseller: "Demo",
  acceptsTerms: true,
  contactPerson: "Alva Demo",
};

export const DEPOT: Junction = "solna";

// deno-fmt-ignore
export const CUSTOMERS: Junction[] = [
  "kista", "sollentuna", "vasby", "arlanda", "kungensKurva", "sodertalje", "arsta", "nacka", "gustavsberg", "handen",
  "sodermalm", "odenplan", "karlaplan", "lidingo", "taby", "bromma", "jakobsberg", "huddinge", "sundbyberg", "danderyd",
];

export interface DemoVehicle {
  imei: string;
  name: string;
  registrationNumber?: string;
  vehicleType: VehicleType;
  odometerKm: number;
  /** Where it stands at night. */
  home: Junction;
  /** The first name of the user who drives it, and sees only it. */
  driver?: string;
  /** Whether the tracker reads the vehicle's odometer. */
  reportsOdometer?: boolean;
  /** What it is doing when the demo starts. */
  now: "driving" | "parked" | "silent";
}

// deno-fmt-ignore
export const VEHICLES: DemoVehicle[] = [
  { imei: "990000000000010", name: "Service van 1", registrationNumber: "DEM001", vehicleType: "van", odometerKm: 48_210, home: "taby", driver: "Erik", reportsOdometer: true, now: "driving" },
  { imei: "990000000000028", name: "Service van 2", registrationNumber: "DEM002", vehicleType: "van", odometerKm: 91_734, home: "huddinge", driver: "Sara", reportsOdometer: true, now: "driving" },
  { imei: "990000000000036", name: "Service van 3", registrationNumber: "DEM003", vehicleType: "van", odometerKm: 12_905, home: "jakobsberg", driver: "Omar", now: "driving" },
  { imei: "990000000000044", name: "Sales car", registrationNumber: "DEM004", vehicleType: "car", odometerKm: 23_480, home: "nacka", driver: "Linnea", now: "driving" },
  { imei: "990000000000051", name: "Pool car", registrationNumber: "DEM005", vehicleType: "car", odometerKm: 7_312, home: DEPOT, now: "parked" },
  { imei: "990000000000069", name: "Crane truck", registrationNumber: "DEM006", vehicleType: "truck", odometerKm: 164_050, home: "arsta", reportsOdometer: true, now: "driving" },
  { imei: "990000000000077", name: "Tool trailer", registrationNumber: "DEM007", vehicleType: "trailer", odometerKm: 0, home: "bollmora", now: "silent" },
  { imei: "990000000000085", name: "Work boat", vehicleType: "motorboat", odometerKm: 0, home: "marina", now: "parked" },
];

export function emailOf(driver: string): string {
  return `${driver.toLowerCase()}@demo.example`;
}

export const STAFF = [
  { role: "operator", fullName: "Olle Demo", email: "operator@demo.example" },
  { role: "support", fullName: "Siri Demo", email: "support@demo.example" },
  { role: "reseller", fullName: "Demo Trackers AB", email: "reseller@demo.example" },
] as const;

/** In the reseller's stock, for trying registration. */
export const SPARE_IMEIS = ["990000000000093", "990000000000101", "990000000000119"];
