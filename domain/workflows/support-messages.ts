import { z } from "zod";
import { countAttempt, findUser, type User, usersOf } from "@/domain/accounts/mod.ts";
import {
  type Clock,
  commitInOrder,
  type Locks,
  operation,
  type Outcome,
  refuse,
  requiredText,
  STAFF_ACCOUNT_ID,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { type MailTemplate, queueMail } from "@/domain/notifications/mod.ts";
import { findSubsite, type SiteDeps } from "@/domain/sites/mod.ts";

export const MAX_SUPPORT_MESSAGE_LENGTH = 1000;

interface SupportDeps extends SiteDeps {
  clock: Clock;
  locks: Locks;
}

type Recipient = Pick<User, "email" | "language">;

const input = z.object({ message: requiredText(MAX_SUPPORT_MESSAGE_LENGTH) });

/** Goes to the subsite's support address. */
export const sendSupportMessage = operation({
  access: "user",
  input,
  run: (deps: SupportDeps, actor, { message }) =>
    mailFrom(deps, actor, { template: "SupportMessage", message, to: [] }),
});

/** Goes to the operators, or to support while there is none. */
export const reportFault = operation({
  access: "user",
  input,
  async run(deps: SupportDeps, actor, { message }) {
    const to = (await usersOf(deps.store, STAFF_ACCOUNT_ID)).filter(({ role }) => role === "operator");
    return await mailFrom(deps, actor, { template: "FaultReport", message, to });
  },
});

function mailFrom(
  deps: SupportDeps,
  actor: UserActor,
  { template, message, to }: { template: MailTemplate; message: string; to: Recipient[] },
): Promise<Outcome<null>> {
  return deps.locks.hold([`support ${actor.userId}`], async () => {
    const attempt = await countAttempt(deps, "supportMail", actor.userId);
    if (attempt.blocked) return refuse("tooMany", "TooManyRequests");
    const sender = await findUser(deps.store, actor);
    if (!sender.ok) return sender;
    const { subsiteId, name, accountName: organisation } = actor;
    const replyTo = sender.value.value.email;
    const recipients = to.length > 0
      ? to
      : [{ email: (await findSubsite(deps, subsiteId)).email, language: actor.language }];
    const values = { message, name, organisation, email: replyTo };
    const mails = recipients.map(({ email, language }) =>
      queueMail(deps.clock, { to: email, replyTo, language, subsiteId, template, values })
    );
    await commitInOrder(deps.store, [{ writes: [attempt.count, ...mails] }]);
    return succeed(null);
  });
}
