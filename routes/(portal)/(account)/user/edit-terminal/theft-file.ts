import { definePortal } from "@/adapters/http/page-state.ts";
import { theftPart } from "@/adapters/http/theft.ts";

export const handler = definePortal.handlers({
  GET: ({ state, url }) => theftPart(state, { actor: state.actor, imei: url.searchParams.get("imei") }, url),
});
