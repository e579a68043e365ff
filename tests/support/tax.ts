/** Worth 72,045 kronor in 2026. */
export const BENEFIT = {
  list_price: 322_000,
  extras_price: 0,
  yearly_vehicle_tax: 4050,
  first_registered: "2025-01-15",
};

export const makeBenefitCar = (owner, imei, fields = {}) =>
  owner.post("terminal/features/set", {
    imei,
    feature: "carBenefit",
    on: true,
    ...BENEFIT,
    employer_pays_fuel: true,
    ...fields,
  });

/** A trip by hand that takes most of a day, so that it can be long. */
export const addTrip = (user, imei, day, distance_m, type = "business") =>
  user.post("triplog/add", {
    ...{ imei, start_at: `${day}T01:00`, stop_at: `${day}T23:00`, distance_m, type, driver_id: user.id },
    ...{ start_address: "Here", stop_address: "There" },
  });
