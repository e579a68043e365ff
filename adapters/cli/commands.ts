import { parseArgs } from "node:util";
import { translator } from "@/adapters/i18n/mod.ts";
import type { Deps } from "@/adapters/server/deps.ts";
import { addStock, imeiInput, listStock, type StockReceipt } from "@/domain/devices/mod.ts";
import { OPERATOR, type Refusal } from "@/domain/kernel/mod.ts";
import { countSetAside } from "@/domain/tracking/mod.ts";

export interface CommandResult {
  exitCode: number;
  output: string[];
  errors: string[];
}

interface Command {
  name: string;
  arguments: string;
  summary: string;
  run(deps: Deps, args: string[]): Promise<CommandResult>;
}

const USAGE_EXIT_CODE = 2;
const t = translator("en");

const COMMANDS: Command[] = [
  {
    name: "stock add",
    arguments: "IMEI… [--model NAME] [--claim-code]",
    summary:
      "Makes trackers available for registration. With --claim-code each gets a code that registering needs.",
    async run(deps, args) {
      const options = { model: { type: "string" }, "claim-code": { type: "boolean" } } as const;
      const { values, positionals: imeis } = parseArgs({ args, options, allowPositionals: true });
      const wrong = imeis.filter((imei) => !imeiInput.safeParse(imei).success);
      if (imeis.length === 0) return failure(["Give at least one IMEI."]);
      if (wrong.length > 0) {
        return failure([...wrong.map((imei) => `"${imei}" is not 15 digits.`), "Nothing was added."]);
      }
      const added = await addStock(deps, OPERATOR, {
        imeis,
        model: values.model,
        withClaimCode: values["claim-code"],
      });
      if (!added.ok) return refused(added);
      const doubtful = added.value.filter(({ checkDigitValid }) => !checkDigitValid);
      return {
        exitCode: 0,
        output: added.value.map(receiptLine),
        errors: doubtful.map(({ imei }) =>
          `Warning: the check digit of ${imei} is wrong; compare it with the label.`
        ),
      };
    },
  },
  {
    name: "stock list",
    arguments: "",
    summary: "Lists the stock: IMEI, free or registered, model and claim code.",
    async run(deps, args) {
      parseArgs({ args });
      const stock = await listStock(deps, OPERATOR, {});
      if (!stock.ok) return refused(stock);
      return success(
        stock.value.map(({ imei, registered, model, claimCode }) =>
          [imei, registered ? "registered" : "free", model ?? "-", claimCode ?? "-"].join("\t")
        ),
      );
    },
  },
  {
    name: "records set-aside",
    arguments: "",
    summary: "Counts the records that were acknowledged and kept, but left out of positions and trips.",
    async run(deps, args) {
      parseArgs({ args });
      const counts = await countSetAside(deps, OPERATOR, {});
      if (!counts.ok) return refused(counts);
      return success([
        `${counts.value.datedTooEarly}\tdated before 2010`,
        `${counts.value.datedAhead}\tdated over a day ahead`,
        `${counts.value.unprocessable}\tcould not be processed`,
      ]);
    },
  },
];

/** The answer for arguments that ask for help or name no command, which needs no store. */
export function usageAnswer(args: string[]): CommandResult | null {
  const usage = [
    "Usage: deno task admin COMMAND",
    "Commands work on DATA_DIR, whether or not the server is running.",
    ...COMMANDS.flatMap((
      command,
    ) => ["", `  ${command.name} ${command.arguments}`.trimEnd(), `      ${command.summary}`]),
  ];
  if (args.length === 0 || args.includes("--help") || args.includes("-h")) return success(usage);
  return commandOf(args)
    ? null
    : failure([`There is no command "${args.slice(0, 2).join(" ")}".`, "", ...usage]);
}

export async function runCommand(deps: Deps, args: string[]): Promise<CommandResult> {
  try {
    return await commandOf(args)?.run(deps, args.slice(2)) ??
      failure(["The running server has no such command."]);
  } catch (error) {
    const isUsageError = error instanceof Error && "code" in error &&
      String(error.code).startsWith("ERR_PARSE_ARGS");
    if (isUsageError) return failure([error.message]);
    throw error;
  }
}

function commandOf(args: string[]): Command | undefined {
  return COMMANDS.find(({ name }) => name === args.slice(0, 2).join(" "));
}

function receiptLine({ imei, alreadyInStock, claimCode }: StockReceipt): string {
  return `${imei} ${alreadyInStock ? "was already in stock" : "added"}${
    claimCode ? `, claim code ${claimCode}` : ""
  }`;
}

function success(output: string[]): CommandResult {
  return { exitCode: 0, output, errors: [] };
}

function failure(errors: string[]): CommandResult {
  return { exitCode: USAGE_EXIT_CODE, output: [], errors };
}

function refused({ problems }: Refusal): CommandResult {
  return failure(problems.map(({ field, key, values }) => `${field ? `${field}: ` : ""}${t(key, values)}`));
}
