import { define } from "@/adapters/http/page-state.ts";

export const handler = define.handlers({
  GET({ state }) {
    const [backlog, file] = [state.backlog(), state.failingFile()];
    if (!file) return Response.json({ status: "ok", backlog });
    const message = `The ${file} takes no writes. The disk may be full.`;
    return Response.json({ status: "failing", backlog, message }, { status: 503 });
  },
});
