import { parseArgs } from "node:util";
import { readStockFile } from "@/adapters/import/stock-file.ts";
import type { Deps } from "@/adapters/server/deps.ts";
import { addStock, imeiInput, removeStock, type StockReceipt } from "@/domain/devices/mod.ts";
import { OPERATOR } from "@/domain/kernel/mod.ts";
import { listStock } from "@/domain/staff/mod.ts";
import { type Command, commandFor, type CommandResult, failure, refused, success } from "./command.ts";

const options = { model: { type: "string" }, "claim-code": { type: "boolean" } } as const;

export const STOCK_COMMANDS: Command[] = [
  {
    name: "stock add",
    arguments: "IMEI… [--model NAME] [--claim-code]",
    summary:
      "Makes trackers available for registration. With --claim-code each gets a code that registering needs.",
    async run(deps, args) {
      const { values, positionals: imeis } = parseArgs({ args, options, allowPositionals: true });
      const wrong = imeis.filter((imei) => !imeiInput.safeParse(imei).success);
      if (imeis.length === 0) return failure(["Give at least one IMEI."]);
      if (wrong.length > 0) {
        return failure([...wrong.map((imei) => `"${imei}" is not 15 digits.`), "Nothing was added."]);
      }
      return await add(deps, imeis, values);
    },
  },
  {
    name: "stock import",
    arguments: "FILE [--model NAME] [--claim-code]",
    takesFile: options,
    summary: "The same from a CSV file with a column of IMEIs, and optionally one headed Model.",
    async run(deps, args) {
      const { values, positionals: [base64 = ""] } = parseArgs({ args, options, allowPositionals: true });
      const trackers = readStockFile(Uint8Array.fromBase64(base64));
      return trackers.ok ? await add(deps, trackers.value, values) : refused(trackers);
    },
  },
  commandFor({
    name: "stock list",
    summary: "Lists the stock: IMEI, free or registered, model and claim code.",
    operation: listStock,
    defaults: { limit: -1 },
    rows: (stock) =>
      stock.map((
        { imei, accountName, model, claimCode },
      ) => [imei, accountName === null ? "free" : "registered", model, claimCode]),
  }),
  commandFor({
    name: "stock remove",
    summary: "Removes a tracker that no unit has.",
    operation: removeStock,
    positionals: ["imei"],
  }),
];

async function add(
  deps: Deps,
  imeis: unknown[],
  values: { model?: string; "claim-code"?: boolean },
): Promise<CommandResult> {
  const added = await addStock(deps, OPERATOR, {
    imeis,
    model: values.model,
    withClaimCode: values["claim-code"],
  });
  if (!added.ok) return refused(added);
  const doubtful = added.value.filter(({ checkDigitValid }) => !checkDigitValid);
  return {
    ...success(added.value.map(receiptLine)),
    errors: doubtful.map(({ imei }) =>
      `Warning: the check digit of ${imei} is wrong; compare it with the label.`
    ),
  };
}

function receiptLine({ imei, alreadyInStock, claimCode }: StockReceipt): string {
  return `${imei} ${alreadyInStock ? "was already in stock" : "added"}${
    claimCode ? `, claim code ${claimCode}` : ""
  }`;
}
