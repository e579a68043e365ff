import { DEFAULT_BRAND_COLOUR } from "@/components/layout/Brand.tsx";
import type { Store } from "@/domain/kernel/mod.ts";
import { findLogo, type Subsite } from "@/domain/sites/mod.ts";
import type { PdfBrand } from "./document.ts";

export async function pdfBrandOf(store: Store, subsite: Subsite): Promise<PdfBrand> {
  return {
    name: subsite.brand,
    colour: subsite.colour ?? DEFAULT_BRAND_COLOUR,
    logo: subsite.logoVersion ? await findLogo(store, subsite.id) : null,
  };
}
