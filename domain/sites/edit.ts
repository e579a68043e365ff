import { z } from "zod";
import { audited } from "@/domain/audit/mod.ts";
import {
  clearable,
  type Clock,
  commitInOrder,
  emailInput,
  given,
  type Language,
  LANGUAGES,
  listed,
  type Locks,
  lowerCased,
  newId,
  operation,
  optionalFlag,
  optionalText,
  put,
  refuseField,
  remove,
  requiredText,
  says,
  succeed,
  typed,
  type Write,
} from "@/domain/kernel/mod.ts";
import { logoInput, logoKey, readLogo } from "./logo.ts";
import {
  allSubsites,
  type ByLanguage,
  findSubsite,
  type SiteDeps,
  type Subsite,
  subsiteIdInput,
  subsiteKey,
} from "./subsite.ts";

/** White text stands on the colour, and the colour is text on a tint of itself. */
const MIN_CONTRAST_WITH_WHITE = 5.4;
export const MAX_ANNOUNCEMENT_LENGTH = 500;

interface EditDeps extends SiteDeps {
  clock: Clock;
  locks: Locks;
}

const webAddress = clearable(typed(z.url({ protocol: /^https?$/, ...says("InvalidWebAddress") }).max(500)));
const hostInput = lowerCased(z.string().max(253).regex(/^[a-z\d]([a-z\d.-]*[a-z\d])?$/, says("InvalidHost")));
const colourInput = lowerCased(
  z.string().regex(/^#[\da-f]{6}$/, says("InvalidColour"))
    .refine((colour) => contrastWithWhite(colour) >= MIN_CONTRAST_WITH_WHITE, says("ColourTooLight")),
);
const paymentName = requiredText(60, "InvalidPaymentTypes");

/** Fields that are left out stay as they are. */
export const saveSubsite = operation({
  access: "operator",
  input: z.object({
    subsiteId: subsiteIdInput,
    brand: requiredText(40).optional(),
    colour: clearable(colourInput),
    logo: clearable(logoInput),
    hosts: listed(z.array(hostInput).max(10).optional()).optional(),
    email: clearable(emailInput),
    phone: clearable(requiredText(30)),
    termsUrlSv: webAddress,
    termsUrlEn: webAddress,
    termsUrlNo: webAddress,
    movedUrl: webAddress,
    paymentTypes: z.array(z.object({ sv: paymentName, en: paymentName, no: paymentName })).max(10).optional(),
    showPhones: optionalFlag,
    supportLink: optionalFlag,
    movedBanner: optionalFlag,
    singleForm: optionalFlag,
    termsBox: optionalFlag,
    commentField: optionalFlag,
  }),
  run: (deps: EditDeps, actor, { subsiteId, logo, email, termsUrlSv, termsUrlEn, termsUrlNo, ...plain }) =>
    deps.locks.hold(["subsites"], async () => {
      const others = (await allSubsites(deps)).filter(({ id }) => id !== subsiteId);
      const taken = plain.hosts?.find((host) => others.some(({ hosts }) => hosts.includes(host)));
      if (taken) return refuseField("hosts", "HostInUse", { host: taken });
      const before = await findSubsite(deps, subsiteId);
      const changes: Partial<Subsite> = {
        ...given(plain),
        ...email !== undefined && { email: email ?? undefined },
        ...logo !== undefined && { logoVersion: logo && newId() },
        termsUrls: updated(before.termsUrls, { sv: termsUrlSv, en: termsUrlEn, no: termsUrlNo }),
      };
      const changed = Object.entries(given(changes)).filter(([name, value]) =>
        JSON.stringify(value) !== JSON.stringify(before[name as keyof Subsite])
      );
      await store(deps, subsiteId, changes, [
        ...logo === undefined
          ? []
          : [logo ? put(logoKey(subsiteId), readLogo(logo)) : remove(logoKey(subsiteId))],
        audited(
          deps.clock,
          actor,
          "AuditSubsiteChanged",
          `${before.brand} (${subsiteId}): ${changed.map(([name]) => name).join(", ")}`,
        ),
      ]);
      return succeed(await findSubsite(deps, subsiteId));
    }),
});

const announcementText = optionalText(MAX_ANNOUNCEMENT_LENGTH);

/** Replaces the subsite's announcement. With no text at all there is none. */
export const saveAnnouncement = operation({
  access: "operator",
  input: z.object({
    subsiteId: subsiteIdInput,
    sv: announcementText,
    en: announcementText,
    no: announcementText,
  }),
  run: (deps: EditDeps, actor, { subsiteId, ...texts }) =>
    deps.locks.hold(["subsites"], async () => {
      const announcement = given(texts);
      const subject = `${subsiteId}: ${Object.values(announcement)[0] ?? "–"}`;
      await store(deps, subsiteId, { announcement }, [
        audited(deps.clock, actor, "AuditAnnouncementChanged", subject),
      ]);
      return succeed(null);
    }),
});

/** A change to undefined brings the default back. */
async function store(
  deps: SiteDeps,
  id: number,
  changes: Partial<Subsite>,
  alongside: Write[],
): Promise<void> {
  const { key, value } = await deps.store.get<Partial<Subsite>>(subsiteKey(id));
  await commitInOrder(deps.store, [{ writes: [put(key, given({ ...value, ...changes })), ...alongside] }]);
}

function updated(present: ByLanguage, changes: Record<Language, string | null | undefined>): ByLanguage {
  const merged = { ...present, ...given(changes) };
  return Object.fromEntries(
    LANGUAGES.flatMap((language) => merged[language] ? [[language, merged[language]]] : []),
  );
}

/** As WCAG defines it. */
function contrastWithWhite(colour: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((start) => {
    const channel = parseInt(colour.slice(start, start + 2), 16) / 255;
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  });
  return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
}
