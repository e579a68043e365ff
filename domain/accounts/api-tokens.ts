import { z } from "zod";
import {
  commitInOrder,
  idInput,
  operation,
  pageOf,
  pagingInput,
  put,
  refuse,
  refuseField,
  remove,
  requiredText,
  succeed,
} from "@/domain/kernel/mod.ts";
import { liveSessions, newSession, type SessionDeps } from "./sessions.ts";
import { keys, type Session } from "./store.ts";
import { findUser, fullNameOf } from "./users.ts";

const MAX_TOKENS = 50;

/** A token acts as the administrator who made it, with the rights that they have at each call. */
export const createApiToken = operation({
  access: "administrator",
  input: z.object({ name: requiredText(50) }),
  async run(deps: SessionDeps, actor, { name }) {
    const tokens = await tokensOf(deps, actor.accountId);
    // Revoking a token that has leaked must be the end of it.
    if (tokens.some(({ sessionId }) => sessionId === actor.sessionId)) {
      return refuse("forbidden", "TokenCannotMakeTokens");
    }
    if (tokens.some(({ label }) => label === name)) return refuseField("name", "NameInUse");
    if (tokens.length >= MAX_TOKENS) {
      return refuse("invalid", "ListFull", { max: MAX_TOKENS });
    }
    const token = newSession(actor, { kind: "apiToken", label: name, remembered: true }, deps.clock.nowMs());
    await commitInOrder(deps.store, [{ writes: [put(keys.session(token), token)] }]);
    return succeed(token);
  },
});

export const listApiTokens = operation({
  access: "administrator",
  input: z.object(pagingInput),
  run: async (deps: SessionDeps, actor, paging) =>
    succeed(pageOf(await tokensOf(deps, actor.accountId), paging)),
});

export const revokeApiToken = operation({
  access: "administrator",
  input: z.object({ id: idInput }),
  async run(deps: SessionDeps, actor, { id }) {
    const token = (await tokensOf(deps, actor.accountId)).find(({ sessionId }) => sessionId === id);
    if (!token) return refuse("notFound", "ItemNotFound");
    await commitInOrder(deps.store, [{ writes: [remove(keys.session(token))] }]);
    return succeed(null);
  },
});

async function tokensOf(deps: SessionDeps, accountId: string): Promise<(Session & { ownerName: string })[]> {
  const tokens = (await liveSessions(deps, accountId)).filter(({ kind }) => kind === "apiToken");
  const owners = await Promise.all(tokens.map((token) => findUser(deps.store, token)));
  return tokens.flatMap((token, index) =>
    owners[index]?.ok ? { ...token, ownerName: fullNameOf(owners[index].value.value) } : []
  );
}
