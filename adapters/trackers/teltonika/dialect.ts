// Orders as Codec 12 texts, and what the replies mean. Firmware words its replies in several ways.
import type { Dialect, Order, Step, Verdict } from "@/domain/commands/mod.ts";
import { type Parameter, parametersOf, reportingBounds } from "./parameters.ts";

/** A command holds 160 characters. The reply that lists the same values is longer, and may be cut there too. */
const MAX_LIST_LENGTH = 130;

/** The tracker itself then holds a cut back above this speed, in case it has set off since its last record. */
const CUT_SPEED_LIMIT_KMH = 5;

const NOT_UNDERSTOOD =
  /^\s*(unknown|invalid|wrong|unsupported|incorrect) (command|format|syntax|parameters?)\b/i;

export const teltonikaDialect: Dialect = {
  stepsOf(order, displaced = {}) {
    if (order.kind === "output") return [outputStep(order)];
    if (order.kind === "reportingLimit" && order.on) return [limitStep(reportingBounds(order))];
    const parameters = order.kind === "reportingLimit"
      ? Object.entries(displaced).map(([id, value]): Parameter => [Number(id), value])
      : parametersOf(order);
    return inGroups(parameters).flatMap((group) => [writeStep(group), {
      ...readBackStep(group),
      // A value that has been set on purpose is not one to put back later.
      sequel: (_reply, displaced) => ({
        steps: [],
        displaced: Object.fromEntries(
          Object.entries(displaced).filter(([name]) => !group.some(([id]) => id === Number(name))),
        ),
      }),
    }]);
  },
  askForRecord: "getrecord",
};

function outputStep({ output, on, immobiliser }: Extract<Order, { kind: "output" }>): Step {
  const onlyThis = (value: number): string[] => [...Array(output - 1).fill("?"), String(value)];
  const limits = on && immobiliser ? [...Array(output).fill("?"), ...onlyThis(CUT_SPEED_LIMIT_KMH)] : [];
  return {
    text: ["setdigout", onlyThis(Number(on)).join(""), ...limits].join(" "),
    judge: (reply) => judgeOutputReply(reply, output, on),
  };
}

function judgeOutputReply(reply: string, output: number, on: boolean): Verdict {
  const parts = reply.split(/(?=DOUT\d)/i).filter((part) => /^DOUT\d/i.test(part));
  const own = parts.find((part) => part[4] === String(output));
  const state = own?.match(/^DOUT\d\s*:\s*(?:already set to\s*)?(1|0|on|off)\b/i)?.[1];
  const isOn = state === undefined ? null : /^(1|on)$/i.test(state);
  const isIgnored = own !== undefined && /ignored/i.test(own);
  // A reply about another output, the other state or a timed pulse belongs to another command.
  if (
    isOn === !on || /Timeout:\s*[1-9]/i.test(own ?? "") ||
    (parts.length > 0 && (!own || (isIgnored && parts.some((part) => !/ignored/i.test(part)))))
  ) {
    return null;
  }
  // It can name the wanted state and still say that the change waits.
  if (/(threshold|IGN ON).*queued/is.test(reply) || (own && /queued/i.test(reply))) return "deferred";
  if (own && /disabled|error|fail|denied|not /i.test(own)) return "refused";
  if (isOn === on) return "done";
  return isIgnored || NOT_UNDERSTOOD.test(reply) ? "refused" : null;
}

/** What it answers to a rejected or unchanged value is unknown, so any such reply only leads on to reading back. */
function writeStep(group: Parameter[]): Step {
  return {
    text: `setparam ${listOf(group)}`,
    judge(reply) {
      if (NOT_UNDERSTOOD.test(reply)) return "refused";
      if (!/^\s*(New val|Param)/i.test(reply) || /Param ID:\d+ Value:/i.test(reply)) return null;
      const ids = [...reply.matchAll(/(?:ID:|value\s+|;)(\d+)/gi)].map(([, id]) => Number(id));
      return ids.length === 0 || group.some(([id]) => ids.includes(id)) ? "done" : null;
    },
  };
}

function readBackStep(group: Parameter[]): Step {
  return readStep(group, isSameValue);
}

/** It asks first, since the tracker may have been set up with the maker's own tools. A period of 0 is never. */
function limitStep(bounds: Parameter[]): Step {
  return {
    ...readStep(bounds, (_bound, read) => /^\d+$/.test(read ?? "")),
    sequel(reply, displaced) {
      const periodOf = (id: number): number => Number(valuesIn(reply).get(id));
      const slower = bounds.filter(([id, bound]) => periodOf(id) === 0 || periodOf(id) > Number(bound));
      return {
        steps: inGroups(slower).flatMap((group) => [writeStep(group), readBackStep(group)]),
        displaced: { ...Object.fromEntries(slower.map(([id]) => [id, periodOf(id)])), ...displaced },
      };
    },
  };
}

function readStep(
  group: Parameter[],
  fits: (value: Parameter[1], read: string | undefined) => boolean,
): Step {
  return {
    text: `getparam ${group.map(([id]) => id).join(";")}`,
    judge(reply) {
      if (NOT_UNDERSTOOD.test(reply)) return "refused";
      const read = valuesIn(reply);
      const [firstId] = read.keys();
      if (!group.some(([id]) => id === firstId)) return null;
      return group.every(([id, value]) => fits(value, read.get(id))) ? "done" : "refused";
    },
  };
}

function valuesIn(reply: string): Map<number, string | undefined> {
  const [, firstId, rest = ""] = reply.match(/^\s*Param ID:(\d+)\s*(Value:.*|doesn.t exist.*)/is) ?? [];
  const pairs = `${firstId}:${rest.replace(/^Value:/i, "")}`.replaceAll(/Param ID:(\d+) Value:/gi, ";$1:");
  return new Map(
    pairs.split(";").map((pair) => pair.split(":")).map(([id, value]) => [Number(id), value?.trim()]),
  );
}

/** A tracker keeps decimals as floats, so 18.06858 can come back as 18.068581. */
function isSameValue(wanted: number | string, read: string | undefined): boolean {
  if (!read) return false;
  const isNumber = typeof wanted === "number" || wanted.includes(".");
  return isNumber ? Math.abs(Number(read) - Number(wanted)) < 2e-5 : read.toUpperCase() === wanted;
}

function inGroups(parameters: Parameter[]): Parameter[][] {
  const groups: Parameter[][] = [];
  for (const parameter of parameters) {
    const last = groups.at(-1);
    if (last && listOf([...last, parameter]).length <= MAX_LIST_LENGTH) last.push(parameter);
    else groups.push([parameter]);
  }
  return groups;
}

function listOf(group: Parameter[]): string {
  return group.map(([id, value]) => {
    // Orders hold no free text. This is the last guard, should one ever be added.
    if (!/^-?[\dA-F]+(\.\d+)?$/.test(String(value))) {
      throw new Error(`Parameter ${id} was given something else than a number.`);
    }
    return `${id}:${value}`;
  }).join(";");
}
