// A file's row adds and invites a user, or changes the one who has its e-mail address.
import { z } from "zod";
import {
  findAccount,
  findUser,
  fullNameOf,
  newUser,
  phoneOf,
  prepareUser,
  splitName,
  type User,
  usersOf,
} from "@/domain/accounts/mod.ts";
import { type CheckedRow, importRows, oneAtATime, rowsInput } from "@/domain/row-imports/mod.ts";
import {
  given,
  joinRefusals,
  type Locks,
  operation,
  type Outcome,
  parseInput,
  type Store,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { addUser, updateUser } from "./manage-users.ts";
import type { SignUpDeps } from "./register-account.ts";

type Fields = Record<string, unknown>;

/** Roles, rights and passwords are never taken from a file. */
const rowInput = addUser.input.pick({
  firstName: true,
  lastName: true,
  email: true,
  phone: true,
  employeeNumber: true,
  shortName: true,
  language: true,
  departmentId: true,
});

type UserRow = z.output<typeof rowInput>;

export const importUsers = operation({
  access: "administrator",
  input: rowsInput,
  run: oneAtATime(async (deps: SignUpDeps & { locks: Locks }, actor, input) => {
    const { store } = deps;
    const known = new Map(
      (input.updateExisting ? await usersOf(store, actor.accountId) : []).map((user) => [user.email, user]),
    );
    return await importRows(store, actor, input, {
      async check(fields) {
        const row = userRowOf(fields, known);
        if (!row.ok) return row;
        const before = known.get(row.value.email);
        const checked = await checkUser(store, actor, row.value, before);
        const isMoved = fields.departmentIds !== undefined && row.value.departmentId !== before?.departmentId;
        if (checked.ok && isMoved && before?.unitIds.length) {
          checked.value.cautions.push({ key: "UnitsAreReset" });
        }
        return checked;
      },
      async save(fields) {
        const row = userRowOf(fields, known);
        if (!row.ok) return row;
        const id = known.get(row.value.email)?.userId;
        return await (id ? updateUser(deps, actor, { ...row.value, id }) : addUser(deps, actor, row.value));
      },
    });
  }),
});

function userRowOf({ name, departmentIds, ...fields }: Fields, known: Map<string, User>): Outcome<UserRow> {
  const [departmentId] = Array.isArray(departmentIds) ? departmentIds : [];
  const names = typeof name === "string" ? namesIn(name, known.get(`${fields.email}`.toLowerCase())) : {};
  return parseInput(rowInput, { ...names, ...fields, departmentId });
}

/** A staff list often has "Last, First". Without the comma it is a guess where the last name begins, so a known user's stays. */
function namesIn(cell: string, user: User | undefined): Pick<User, "firstName" | "lastName"> {
  const [lastName = "", ...firstNames] = cell.split(/\s*,\s*/);
  if (firstNames.length > 0) return { firstName: firstNames.join(" "), lastName };
  return user && fullNameOf(user) === cell
    ? { firstName: user.firstName, lastName: user.lastName }
    : splitName(cell);
}

async function checkUser(
  store: Store,
  { accountId, language }: UserActor,
  row: UserRow,
  before: User | undefined,
): Promise<Outcome<CheckedRow>> {
  const entry = before && await findUser(store, before);
  if (entry?.ok === false) return entry;
  const base = entry?.value.value ?? newUser({ ...row, accountId, language, createdAtMs: 0 });
  const phone = row.phone
    ? phoneOf(row.phone, (await findAccount(store, accountId))?.country ?? "se")
    : succeed(undefined);
  const user = { ...base, ...given({ ...row, phone: phone.ok ? phone.value : undefined }) };
  const saved = await prepareUser(store, user, entry?.value);
  if (!saved.ok || !phone.ok) return joinRefusals(saved, phone);
  return succeed({
    values: { ...row, name: fullNameOf(row), phone: phone.value },
    isUpdate: before !== undefined,
    changes: saved.value,
    unique: (["email", "employeeNumber", "shortName"] as const).map((field) => ({
      field,
      value: row[field],
      key: "AlsoOnLine",
    })),
    cautions: [],
  });
}
