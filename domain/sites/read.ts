import { z } from "zod";
import { DEFAULT_LANGUAGE, languageInput, operation, succeed } from "@/domain/kernel/mod.ts";
import { allSubsites, announcementOf, findSubsite, type SiteDeps, subsiteIdInput } from "./subsite.ts";

export const getContacts = operation({
  access: "anyone",
  input: z.object({ subsiteId: subsiteIdInput }),
  async run(deps: SiteDeps, _actor, { subsiteId }) {
    const { brand, email, phone } = await findSubsite(deps, subsiteId);
    return succeed({ brand, email, phone });
  },
});

/** Their numbers, which `register-account` takes, count from 1. */
export const getPaymentTypes = operation({
  access: "anyone",
  input: z.object({ subsiteId: subsiteIdInput, language: languageInput }),
  async run(deps: SiteDeps, _actor, { subsiteId, language = DEFAULT_LANGUAGE }) {
    return succeed((await findSubsite(deps, subsiteId)).paymentTypes.map((names) => names[language]));
  },
});

export const getAnnouncement = operation({
  access: "user",
  input: z.object({ language: languageInput }),
  async run(deps: SiteDeps, actor, { language = actor.language }) {
    return succeed(announcementOf(await findSubsite(deps, actor.subsiteId), language) ?? "");
  },
});

export const listSubsites = operation({
  access: "operator",
  input: z.object({}),
  run: async (deps: SiteDeps) => succeed(await allSubsites(deps)),
});
