import { jsonAnswer, valueOrErrorPage } from "@/adapters/http/answers.ts";
import { readFields } from "@/adapters/http/body.ts";
import { define } from "@/adapters/http/page-state.ts";
import { register } from "@/adapters/http/register.ts";
import { problemText } from "@/adapters/i18n/mod.ts";

/** The wizard sends all its answers at every step, and `final` at the last. */
export const handler = define.handlers({
  async POST({ req, state }) {
    const fields = valueOrErrorPage(await readFields(req));
    const checkOnly = fields.final !== "1";
    const outcome = await register(state, fields, { checkOnly });
    if (outcome.ok || outcome.reason !== "invalid") {
      return jsonAnswer(outcome, state.t, () => ({ registered: !checkOnly, problems: {} }));
    }
    const problems = Object.fromEntries(
      outcome.problems.map((problem) => [problem.field, problemText(state.t, problem)]),
    );
    return Response.json({ registered: false, problems });
  },
});
