import { onlyFor } from "@/adapters/http/guard.ts";

export default onlyFor("seeReports");
