import { PATHS, withQuery } from "@/components/links.ts";
import { type Channels, Undeliverable } from "@/domain/alerts/mod.ts";
import { type Mail, type Mailer, MailRejected } from "@/domain/notifications/mod.ts";
import { wordsOf } from "./wording.ts";

export function mailChannel(mailer: Mailer, isConfigured: boolean): Channels["email"] {
  return {
    isConfigured,
    async send(alert, to, unsubscribeCode) {
      const { id, language, subsite, baseUrl } = alert;
      const { title, lines, path } = wordsOf(alert);
      const mail: Mail = {
        ...{ id, to, language, subsiteId: subsite.id, template: "Alarm" },
        path: alert.hasLogin ? path : undefined,
        values: { alarm: title, message: lines.join("\n") },
        unsubscribePath: withQuery(PATHS.unsubscribe, { _c: unsubscribeCode, lang: language }),
      };
      await mailer.send(mail, { subsite, baseUrl }).catch((cause: unknown) => {
        throw cause instanceof MailRejected ? new Undeliverable(cause.message) : cause;
      });
    },
  };
}
