import { define } from "@/adapters/http/page-state.ts";

export const handler = define.handlers({
  GET: ({ state }) => Response.json({ status: "ok", backlog: state.backlog() }),
});
