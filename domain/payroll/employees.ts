import { findRemovedUser, fullNameOf, usersOf } from "@/domain/accounts/mod.ts";
import type { Store } from "@/domain/kernel/mod.ts";

export interface Employee {
  name: string;
  employeeNumber: string | null;
  isRemoved: boolean;
}

/** By user id. Someone who was removed keeps their number until another user is given it. */
export async function employeesOf(
  store: Store,
  accountId: string,
  userIds: readonly string[],
): Promise<Map<string, Employee>> {
  const users = await usersOf(store, accountId);
  const taken = new Set(users.map(({ employeeNumber }) => employeeNumber));
  const employees = new Map<string, Employee>(
    users.map((
      user,
    ) => [user.userId, { name: fullNameOf(user), employeeNumber: user.employeeNumber, isRemoved: false }]),
  );
  for (const userId of new Set(userIds).difference(employees)) {
    const user = await findRemovedUser(store, { accountId, userId });
    if (!user) continue;
    const employeeNumber = taken.has(user.employeeNumber) ? null : user.employeeNumber;
    employees.set(userId, { name: fullNameOf(user), employeeNumber, isRemoved: true });
  }
  return employees;
}
