import { Buffer } from "node:buffer";
import { join } from "node:path";
import { createTransport } from "nodemailer";
import { SECOND_MS } from "@/domain/kernel/mod.ts";
import { type Mailer, MailRejected } from "@/domain/notifications/mod.ts";
import { calendarPart } from "./calendar.ts";
import { renderMail } from "./render.tsx";

const TIMEOUT_MS = 10 * SECOND_MS;

interface MailerOptions {
  /** Null: each mail becomes a file in `folder`. */
  smtpUrl: string | null;
  from: string;
  folder: string;
}

export function createMailer({ smtpUrl, from, folder }: MailerOptions): Mailer {
  const transport = smtpUrl
    ? smtpTransport(new URL(smtpUrl))
    : createTransport({ streamTransport: true, buffer: true, newline: "windows" });
  return {
    async send(mail, { subsite, baseUrl }) {
      const message = {
        ...renderMail(mail, subsite, baseUrl),
        from: { name: subsite.brand, address: from },
        to: { name: "", address: mail.to },
        replyTo: { name: "", address: mail.replyTo ?? subsite.email },
        messageId: `<${mail.id}@${from.split("@")[1]}>`,
        headers: {
          "Auto-Submitted": "auto-generated",
          ...mail.unsubscribePath && {
            "List-Unsubscribe": `<${baseUrl}${mail.unsubscribePath}>`,
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
          },
        },
        icalEvent: mail.event &&
          calendarPart(mail.event, { from: { name: subsite.brand, address: from }, to: mail.to }),
        attachments: [mail.attachment ?? []].flat().map(({ fileName, mediaType, bytes }) => ({
          filename: fileName,
          contentType: mediaType,
          content: Buffer.from(bytes),
        })),
      };
      const sent = await transport.sendMail(message).catch(rethrow);
      if (!smtpUrl && "message" in sent) await saveAsFile(folder, mail.id, sent.message as Uint8Array);
    },
  };
}

function smtpTransport(url: URL): ReturnType<typeof createTransport> {
  const onThisMachine = /^(localhost|127\.[\d.]+|\[::1\])$/.test(url.hostname);
  return createTransport({
    url: url.href,
    // A relay on this machine offers a certificate that nobody has signed, and needs none.
    ignoreTLS: onThisMachine,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: 2 * TIMEOUT_MS,
  });
}

/** Only "no such mailbox" is final. A refused login, sender or relay is the operator's to mend, and the mail waits. */
function rethrow(error: Error & { command?: string; responseCode?: number; response?: string }): never {
  const aboutRecipient = error.command === "RCPT TO" &&
    [501, 550, 551, 553].includes(error.responseCode ?? 0);
  const aboutPolicy = /5\.7\.\d|relay|auth/i.test(error.response ?? "");
  throw aboutRecipient && !aboutPolicy ? new MailRejected(error.message) : error;
}

/** Renamed into place, so that a reader never meets half a mail. */
async function saveAsFile(folder: string, id: string, bytes: Uint8Array): Promise<void> {
  await Deno.mkdir(folder, { recursive: true });
  const path = join(folder, `${new Date().toISOString().replaceAll(":", "")}-${id}`);
  await Deno.writeFile(`${path}.part`, bytes, { mode: 0o600 });
  await Deno.rename(`${path}.part`, `${path}.eml`);
}
