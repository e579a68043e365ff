import { defineSignedIn } from "@/adapters/http/page-state.ts";
import { seeOther } from "@/adapters/web/mod.ts";
import { PATHS } from "@/components/links.ts";

export const handler = defineSignedIn.handlers({ GET: () => seeOther(`${PATHS.rates}/se`) });
