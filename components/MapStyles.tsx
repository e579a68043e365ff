import type { ReactElement } from "react";
import { useAsset } from "@/adapters/web/mod.ts";

export function MapStyles(): ReactElement {
  return <link rel="stylesheet" href={useAsset("maps.css")} />;
}
