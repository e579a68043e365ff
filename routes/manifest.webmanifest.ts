// It lets a phone install the portal, which an iPhone requires before it takes push.
import { define } from "@/adapters/http/page-state.ts";
import { DEFAULT_BRAND_COLOUR } from "@/components/layout/Brand.tsx";

export const handler = define.handlers({
  GET: ({ state: { subsite: { brand, colour } } }) =>
    Response.json({
      ...{ id: "/", name: brand, short_name: brand, start_url: "/", display: "standalone" },
      ...{ theme_color: colour ?? DEFAULT_BRAND_COLOUR, background_color: "#ffffff" },
      icons: [192, 512].map((side) => ({
        src: `/icon-${side}.png`,
        sizes: `${side}x${side}`,
        type: "image/png",
        purpose: "any maskable",
      })),
    }, { headers: { "content-type": "application/manifest+json", "cache-control": "public, max-age=3600" } }),
});
