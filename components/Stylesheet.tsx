import type { ReactElement } from "react";
import { useAsset } from "@/adapters/web/mod.ts";

/** A page loads only those of its own subjects, which keeps it within its budget. */
export const STYLESHEETS = [
  "styles",
  "maps",
  "fleet",
  "places",
  "logbook",
  "alarms",
  "bookings",
  "reports",
  "tax",
  "payroll",
  "developers",
] as const;

export function Stylesheet({ of }: { of: typeof STYLESHEETS[number] }): ReactElement {
  return <link rel="stylesheet" href={useAsset(`${of}.css`)} />;
}
