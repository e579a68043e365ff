import { errors, jwtVerify, SignJWT } from "jose";
import { actorOfSession, type Session } from "@/domain/accounts/mod.ts";
import { type Actor, type Clock, commitInOrder, put, type Store, VISITOR } from "@/domain/kernel/mod.ts";

/** A browser's cookie is no good as a bearer token, nor the other way round. */
export type Audience = "web" | "api";

/** A token only names a session. The session in the store decides whether it still counts. */
export interface SessionTokens {
  issue(session: Session, audience: Audience): Promise<string>;
  actorOf(token: string | undefined, audience: Audience): Promise<Actor>;
}

const SIGNING_KEY = ["keys", "sessionSigning"];

export async function openSessionTokens(deps: { store: Store; clock: Clock }): Promise<SessionTokens> {
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", await signingSecret(deps.store), algorithm, false, [
    "sign",
    "verify",
  ]);
  return {
    issue: (session, audience) =>
      new SignJWT({ acc: session.accountId, sid: session.sessionId })
        .setProtectedHeader({ alg: "HS256" })
        .setSubject(session.userId)
        .setAudience(audience)
        .setExpirationTime(new Date(session.expiresAtMs))
        .sign(key),
    async actorOf(token, audience) {
      if (!token) return VISITOR;
      try {
        const checks = { audience, algorithms: ["HS256"], currentDate: new Date(deps.clock.nowMs()) };
        const { acc, sub, sid } = (await jwtVerify(token, key, checks)).payload;
        return await actorOfSession(deps, {
          accountId: String(acc),
          userId: String(sub),
          sessionId: String(sid),
        });
      } catch (error) {
        if (error instanceof errors.JOSEError) return VISITOR;
        throw error;
      }
    },
  };
}

async function signingSecret(store: Store): Promise<Uint8Array<ArrayBuffer>> {
  const { value } = await store.get<Uint8Array<ArrayBuffer>>(SIGNING_KEY);
  if (value) return value;
  const secret = crypto.getRandomValues(new Uint8Array(32));
  await commitInOrder(store, [{ writes: [put(SIGNING_KEY, secret)] }]);
  return secret;
}
