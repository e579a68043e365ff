// A GT06 has one relay. Its answers differ between makers, so they are judged by the words that they share.
import type { Dialect, Verdict } from "@/domain/commands/mod.ts";

const ABOUT_CUT = /\bDYD\b|\bcut|relay\W+1/i;
const ABOUT_RESTORING = /\bHFYD\b|restor|resum|relay\W+0/i;

export const gt06Dialect: Dialect = {
  stepsOf: (order) =>
    order.kind === "output" && order.output === 1
      ? [{ text: `Relay,${Number(order.on)}#`, judge: (reply) => judgeRelayReply(reply, order.on) }]
      : null,
  askForRecord: null,
};

function judgeRelayReply(reply: string, cut: boolean): Verdict {
  const [wanted, opposite] = cut ? [ABOUT_CUT, ABOUT_RESTORING] : [ABOUT_RESTORING, ABOUT_CUT];
  if (opposite.test(reply) && !wanted.test(reply)) return null;
  if (/delay|queue|wait|will be/i.test(reply)) return "deferred";
  if (/already/i.test(reply)) return "done";
  if (/fail|error|limit|unvalued|invalid|unknown|unsuccess|\bnot\b/i.test(reply)) return "refused";
  return /success|\bok\b/i.test(reply) ? "done" : null;
}
