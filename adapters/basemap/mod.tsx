// Map tiles from bundled data: coastlines, borders and town names. They stand in when no tile server answers.
import { renderToString } from "preact-render-to-string";
import { labelsOf } from "./labels.ts";
import { landPath } from "./land.ts";
import { type Tile, TILE_PX } from "./projection.ts";

const MAX_ZOOM = 19;
const CITY_POPULATION = 200_000;

/** The outlines can be a kilometre off. Closer in than this they fade, rather than put a road in the sea. */
const LAST_TRUE_ZOOM = 10;
const FADE_PER_ZOOM = 0.25;

// A picture cannot use the page's tokens, but it does follow the colour scheme.
const STYLE = `
svg{--water:#cbdfea;--land:#f3f1ea;--edge:#b2c4cc;--ink:#59636b;font:12px system-ui,sans-serif}
@media(prefers-color-scheme:dark){svg{--water:#111c26;--land:#232a30;--edge:#39464f;--ink:#a5b0b8}}
.land{fill:var(--land)}.water{fill:var(--water)}path{stroke:var(--edge);fill-rule:evenodd;stroke-linejoin:round}
circle,text{fill:var(--ink)}text{text-anchor:middle;stroke:var(--land);stroke-width:3;paint-order:stroke;stroke-linejoin:round}
.city{font-size:14px;font-weight:600}`;

export function parseTile(params: Record<string, string>): Tile | null {
  const [z = NaN, x = NaN, y = NaN] = [params.z, params.x, params.y].map((text = "") =>
    /^\d+$/.test(text) ? +text : NaN
  );
  return z <= MAX_ZOOM && x < 2 ** z && y < 2 ** z ? { z, x, y } : null;
}

export async function outlineTile(tile: Tile): Promise<string> {
  const opacity = Math.min(1, 1 - (tile.z - LAST_TRUE_ZOOM) * FADE_PER_ZOOM);
  const land = opacity > 0 ? await landPath(tile) : null;
  return renderToString(
    <svg xmlns="http://www.w3.org/2000/svg" width={TILE_PX} height={TILE_PX}>
      <style>{STYLE}</style>
      <rect class="land" width="100%" height="100%" />
      {land !== null && (
        <g opacity={opacity.toFixed(1)}>
          <rect class="water" width="100%" height="100%" />
          <path class="land" d={land} />
        </g>
      )}
      {labelsOf(tile).map(({ town, at: [x, y] }) => (
        <g key={town} transform={`translate(${Math.round(x)} ${Math.round(y)})`}>
          <circle r="2" />
          <text y="-6" class={town.population >= CITY_POPULATION ? "city" : undefined}>{town.name}</text>
        </g>
      ))}
    </svg>,
  );
}
