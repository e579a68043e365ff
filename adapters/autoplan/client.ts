// Autoplan's own protocol is not public. docs/tax.md describes this one, for a bridge to it.
import type { Autoplan } from "@/domain/autoplan/mod.ts";
import { type Log, SECOND_MS } from "@/domain/kernel/mod.ts";

const TIMEOUT_MS = 15 * SECOND_MS;

export function httpAutoplan(url: string, token: string | null, log: Log): Autoplan {
  return {
    async send(message, stop) {
      const body = {
        report_id: message.reportId,
        registration_number: message.registrationNumber,
        organisation_number: message.organisationNumber,
        month: message.month,
        odometer_km: message.odometerKm,
        total_km: message.totalKm,
        business_km: message.businessKm,
        private_km: message.privateKm,
      };
      const response = await fetch(url, {
        method: "POST",
        headers: { "content-type": "application/json", ...token && { authorization: `Bearer ${token}` } },
        body: JSON.stringify(body),
        redirect: "error",
        signal: AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...stop ? [stop] : []]),
      }).catch(() => null);
      await response?.body?.cancel().catch(() => {});
      if (response?.ok) return "taken";
      if (response?.status === 409) return "repeat";
      if (response?.status === 422) return "unknownPlate";
      // The error's own message quotes the address, which can hold a key.
      log.warn("autoplan.noResponse", { status: response?.status ?? 0 });
      return "noResponse";
    },
  };
}
