import { z } from "zod";
import { says, typed } from "@/domain/kernel/mod.ts";

/** Twelve hexadecimal digits in capitals. */
export const macInput: z.ZodType<string> = typed(
  z.string(says("SpecifyMac")).regex(/^[\dA-F]{12}$/, says("InvalidMac")).refine(
    (mac) => !/^(0{12}|F{12})$/.test(mac),
    says("InvalidMac"),
  ),
  (text) => text.replaceAll(/[\s:.-]/g, "").toUpperCase(),
);

export type BluetoothKind = "sensor" | "tag";

export function kindOfMac(mac: string): BluetoothKind {
  return mac.slice(6, 8) === "41" ? "sensor" : "tag";
}
