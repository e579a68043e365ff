import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";
import { eventually } from "./server.ts";

/** A real SMTP server on loopback. `refuse` can give an SMTP error for a recipient. */
export async function startSmtp({ port = 0, refuse = () => null, onMail } = {}) {
  const received = [];
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo: ({ address }, _session, done) => done(refuse(address)),
    async onData(stream, { envelope }, done) {
      const mail = await PostalMime.parse(new Blob(await Array.fromAsync(stream)));
      received.push({ ...mail, recipients: envelope.rcptTo.map(({ address }) => address) });
      onMail?.(mail);
      done();
    },
  });
  await new Promise((resolve) => server.listen(port, "127.0.0.1", resolve));
  const bound = server.server.address().port;
  return {
    port: bound,
    url: `smtp://127.0.0.1:${bound}`,
    received,
    /** Takes the next mail to that address. */
    async next(address) {
      const mail = await eventually(
        () => received.find(({ recipients }) => recipients.includes(address)),
        `mail to ${address}`,
      );
      received.splice(received.indexOf(mail), 1);
      const link = mail.text.match(/https?:\S+/)?.[0];
      return {
        ...mail,
        link,
        code: link ? new URL(link).searchParams.get("_c") : mail.text.match(/\b\d{6}\b/)?.[0],
      };
    },
    [Symbol.asyncDispose]: () => new Promise((resolve) => server.close(resolve)),
  };
}
