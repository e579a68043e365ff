import { parseArgs, type ParseArgsOptionsConfig } from "node:util";
import type { z } from "zod";
import type { Fields } from "@/adapters/http/body.ts";
import { problemText, translator } from "@/adapters/i18n/mod.ts";
import type { Deps } from "@/adapters/server/deps.ts";
import type { Settings } from "@/adapters/server/settings.ts";
import { type Operation, OPERATOR, type Refusal } from "@/domain/kernel/mod.ts";
import { adminCommand } from "./invocation.ts";

export interface CommandResult {
  exitCode: number;
  output: string[];
  errors: string[];
  /** To be written where the command was typed, since the server may not be able to write there. */
  file?: { path: string; content: ReadableStream<Uint8Array> };
}

interface Usage {
  name: string;
  arguments: string;
  summary: string;
}

/** It runs where the store is open, which is in the server if there is one. Its name is two words. */
export interface Command extends Usage {
  /** When its first argument is a file, which `run` gets as base 64: the options that it takes beside it. */
  takesFile?: ParseArgsOptionsConfig;
  run(deps: Deps, args: string[], stopping: AbortSignal): Promise<CommandResult>;
}

/** It runs where it is typed. Its name is one word. */
export interface LocalCommand extends Usage {
  run(
    args: string[],
    here: { settings: Settings; ask(args: string[]): Promise<CommandResult> },
  ): Promise<CommandResult>;
}

const USAGE_EXIT_CODE = 2;

export const t = translator("en");

interface OperationCommand<Value, Schema extends z.ZodObject> extends Pick<Command, "name" | "summary"> {
  operation: Operation<Deps, Value, Schema>;
  /** The input fields that are given in this order, and those given as `--field-name VALUE`. */
  positionals?: (keyof Schema["shape"] & string)[];
  options?: (keyof Schema["shape"] & string)[];
  defaults?: Fields;
  /** One line for each row, with tabs between its cells. */
  rows?(value: Value): (string | number | null)[][];
}

/** A command that does nothing but call an operation as the operator. */
export function commandFor<Value, Schema extends z.ZodObject>(
  definition: OperationCommand<Value, Schema>,
): Command {
  const { name, summary, operation, positionals = [], options = [], defaults, rows = () => [] } = definition;
  const isOptional = (field: string): boolean => operation.input.shape[field].safeParse(undefined).success;
  return {
    name,
    summary,
    arguments: [
      ...positionals.map((field) => flagOf(field).toUpperCase()),
      ...options.map((field) => isOptional(field) ? `[--${flagOf(field)} …]` : `--${flagOf(field)} …`),
    ].join(" "),
    async run(deps, args) {
      const flags = Object.fromEntries(options.map((field) => [flagOf(field), { type: "string" } as const]));
      const given = parseArgs({ args, options: flags, allowPositionals: true });
      const extra = given.positionals[positionals.length];
      if (extra !== undefined) {
        return failure([`"${extra}" is one argument too many. Put quotes around a value with spaces.`]);
      }
      const outcome = await operation(
        deps,
        OPERATOR,
        {
          ...Object.fromEntries(positionals.map((field, index) => [field, given.positionals[index]])),
          ...Object.fromEntries(options.map((field) => [field, given.values[flagOf(field)]])),
          ...defaults,
        } as Parameters<typeof operation>[2],
      );
      return outcome.ok
        ? success(rows(outcome.value).map((cells) => cells.map((cell) => cell ?? "-").join("\t")))
        : refused(outcome);
    },
  };
}

export function success(output: string[]): CommandResult {
  return { exitCode: 0, output, errors: [] };
}

export function fileResult(path: string, content: ReadableStream<Uint8Array>): CommandResult {
  return { ...success([]), file: { path, content } };
}

export function failure(errors: string[]): CommandResult {
  return { exitCode: USAGE_EXIT_CODE, output: [], errors };
}

export function misused(command: Usage): CommandResult {
  return failure([`Usage: ${adminCommand()} ${command.name} ${command.arguments}`]);
}

export function instantCell(atMs: number | null): string | null {
  return atMs === null ? null : new Date(atMs).toISOString();
}

export function refused({ problems }: Refusal): CommandResult {
  return failure(
    problems.map((problem) =>
      `${problem.field ? `${flagOf(problem.field)}: ` : ""}${problemText(t, problem)}`
    ),
  );
}

function flagOf(field: string): string {
  return field.replaceAll(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
