import assert from "node:assert/strict";

export const DECEMBER_MS = Date.parse("2026-12-10T12:00:00Z");

/** In Sweden, 6,003 kronor a month in 2026. */
export const benefitFeature = (imei, employer_pays_fuel = true) => ({
  ...{ imei, feature: "carBenefit", on: true, employer_pays_fuel },
  ...{ list_price: 322_000, extras_price: 0, yearly_vehicle_tax: 4050, first_registered: "2025-01-15" },
});

export const addTrip = (user, imei, day, distance_m, type) =>
  user.post("triplog/add", {
    ...{ imei, start_at: `${day}T10:00`, stop_at: `${day}T22:00`, distance_m, type, driver_id: user.id },
    ...{ start_address: "Secret street", stop_address: "Secret road" },
  });

export async function payrollFile(server, user, month, format = "csv", headers = {}) {
  const response = await fetch(
    `${server.url}/api/v1/payroll/file?${new URLSearchParams({ month, format })}`,
    {
      headers: { authorization: `Bearer ${user.token}`, ...headers },
    },
  );
  assert.equal(response.status, 200);
  return await response.bytes();
}
