import { definePortal } from "@/adapters/http/page-state.ts";
import { seeOther } from "@/adapters/web/mod.ts";
import { PATHS } from "@/components/links.ts";

export default definePortal.middleware(({ url: { searchParams }, next }) =>
  searchParams.has("imei") || searchParams.has("mac") ? next() : seeOther(PATHS.units)
);
