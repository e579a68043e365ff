// GPX 1.1 has no speed or course of its own, so those go in Garmin's extension, which most programs read.
import { Download } from "@/adapters/http/download.ts";
import type { ExportedPoint, ExportedRoute } from "@/domain/history/mod.ts";
import { KMH_PER_M_PER_S, wallClockAt } from "@/domain/kernel/mod.ts";
import { xmlText } from "./xml.ts";

export const GPX_MEDIA_TYPE = "application/gpx+xml";

export function gpxOf({ unitName, timeZone, startMs, points }: ExportedRoute): Download {
  const name = `${unitName} ${wallClockAt(startMs, timeZone)}`;
  const text = `<?xml version="1.0" encoding="UTF-8"?>
<gpx version="1.1" creator="Milsten" xmlns="http://www.topografix.com/GPX/1/1"
  xmlns:gpxtpx="http://www.garmin.com/xmlschemas/TrackPointExtension/v2" xmlns:milsten="urn:milsten:gpx:1">
  <trk>
    <name>${xmlText(name)}</name>
    <trkseg>
${points.map((point) => `      ${trackPoint(point)}\n`).join("")}    </trkseg>
  </trk>
</gpx>
`;
  return new Download({ name, extension: "gpx", mediaType: GPX_MEDIA_TYPE }, text);
}

/** The elements are in the order that the schemas demand. */
function trackPoint(point: ExportedPoint): string {
  const { speedKmh, headingDeg } = point;
  const motion = element("gpxtpx:speed", speedKmh === null ? null : (speedKmh / KMH_PER_M_PER_S).toFixed(3)) +
    element("gpxtpx:course", headingDeg === null ? null : headingDeg % 360);
  const extensions = element("gpxtpx:TrackPointExtension", motion || null) +
    element("milsten:driving", Number(point.driving)) + element("milsten:odometer_m", point.odometerM);
  return `<trkpt lat="${point.lat.toFixed(7)}" lon="${point.lon.toFixed(7)}">` +
    element("ele", point.altitudeM) +
    element("time", `${Temporal.Instant.fromEpochMilliseconds(point.atMs)}`) +
    element("fix", point.measured ? null : "none") +
    `${element("extensions", extensions)}</trkpt>`;
}

function element(name: string, content: string | number | null): string {
  return content === null ? "" : `<${name}>${content}</${name}>`;
}
