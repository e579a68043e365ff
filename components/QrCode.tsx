import QRCode from "qrcode";
import type { ReactElement } from "react";

/** Scanners need this many empty modules around the code. */
const MARGIN = 4;

/** Always dark on white, since many scanners cannot read the reverse. */
export function QrCode({ text, label }: { text: string; label: string }): ReactElement {
  const { size, data } = QRCode.create(text).modules;
  const rows = Array.from(
    { length: size },
    (_, y) =>
      [...data.subarray(y * size, (y + 1) * size).join("").matchAll(/1+/g)]
        .map((run) => `M${run.index} ${y}.5h${run[0].length}`).join(""),
  );
  return (
    <svg
      class="qr-code"
      viewBox={`${-MARGIN} ${-MARGIN} ${size + 2 * MARGIN} ${size + 2 * MARGIN}`}
      role="img"
      aria-label={label}
    >
      <path d={rows.join("")} />
    </svg>
  );
}
