export {
  type CalendarEvent,
  deliverMail,
  type Mail,
  type MailDeps,
  type Mailer,
  MailRejected,
  type MailTemplate,
  queueMail,
  sendMail,
} from "./mail.ts";
