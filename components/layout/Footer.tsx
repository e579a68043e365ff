import type { ReactElement } from "react";
import { BRAND_NAME } from "./Brand.tsx";

export function Footer({ nowMs }: { nowMs: number }): ReactElement {
  return <footer class="footer">© {new Date(nowMs).getUTCFullYear()} {BRAND_NAME}</footer>;
}
