import type { MessageKey } from "@/adapters/i18n/mod.ts";
import type { HeldRow, PayKind, PayRow } from "@/domain/payroll/mod.ts";

export const KIND_LABELS: Record<PayKind, MessageKey> = {
  carBenefit: "CarBenefit",
  fuelBenefit: "TaxFuelBenefit",
  tollBenefit: "PayTollBenefit",
  mileage: "PayMileage",
  taxableMileage: "PayTaxableMileage",
};

export const TYPE_LABELS: Record<PayRow["type"], MessageKey> = {
  regular: "PayRegular",
  skipped: "PayFromSkipped",
  correction: "PayCorrection",
};

export const HOLD_LABELS: Record<HeldRow["reason"], MessageKey> = {
  noDriver: "PayHeldNoDriver",
  removedUser: "PayHeldRemovedUser",
  otherCurrency: "PayHeldOtherCurrency",
  noEmployeeNumber: "PayHeldNoNumber",
  unknownAmount: "PayHeldUnknown",
};
