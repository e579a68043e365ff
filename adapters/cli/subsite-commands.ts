import { listSubsites, saveAnnouncement, saveSubsite, SUBSITE_FLAGS } from "@/domain/sites/mod.ts";
import { type Command, commandFor } from "./command.ts";

export const SUBSITE_COMMANDS: Command[] = [
  commandFor({
    name: "subsite list",
    summary: "Lists the subsites: id, brand, hosts and support address.",
    operation: listSubsites,
    rows: (subsites) =>
      subsites.map(({ id, brand, hosts, email }) => [id, brand, hosts.join() || null, email]),
  }),
  commandFor({
    name: "subsite set",
    summary: "Changes the given settings of a subsite.",
    operation: saveSubsite,
    positionals: ["subsiteId"],
    options: [
      "brand",
      "hosts",
      "colour",
      "email",
      "phone",
      "termsUrlSv",
      "termsUrlEn",
      "termsUrlNo",
      "movedUrl",
      ...SUBSITE_FLAGS,
    ],
  }),
  commandFor({
    name: "subsite announce",
    summary: "Replaces a subsite's announcement. With no text it is removed.",
    operation: saveAnnouncement,
    positionals: ["subsiteId"],
    options: ["sv", "en", "no"],
  }),
];
