// A profile is a named set of features with their settings. Applying one copies them to a unit, so a later
// edit of the profile changes no unit until it is applied again.
import { z } from "zod";
import { carryOut, type CommandDeps } from "@/domain/commands/mod.ts";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  idInput,
  listed,
  newId,
  operation,
  optionalText,
  type Outcome,
  pageOf,
  pagingInput,
  refuse,
  refuseField,
  requiredText,
  type Store,
  succeed,
  without,
} from "@/domain/kernel/mod.ts";
import { editList, readList, uniquelyNamed } from "@/domain/lists/mod.ts";
import {
  featureInput,
  featurePlanner,
  FEATURES,
  type FeatureSettings,
  parseFeatures,
  settingsInput,
} from "./features.ts";

const LIST = "featureProfiles";

/** They share one stored value. */
const MAX_PROFILES = 50;

export interface FeatureProfile {
  id: string;
  name: string;
  settings: FeatureSettings;
}

export const listProfiles = operation({
  access: "editUnits",
  input: z.object(pagingInput),
  async run({ store }: { store: Store }, { accountId }, paging) {
    return succeed(pageOf(await readList<FeatureProfile>(store, accountId, LIST), paging));
  },
});

export const saveProfile = operation({
  access: "administrator",
  input: z.object({
    id: optionalText(64).describe("Leave it out for a new profile."),
    name: requiredText(60),
    features: listed(z.array(featureInput).max(FEATURES.length).default([])),
    ...settingsInput,
  }),
  async run({ store }: { store: Store }, { accountId }, { id, name, features, ...fields }) {
    const settings = parseFeatures(features, fields);
    if (!settings.ok) return settings;
    const profile: FeatureProfile = { id: id ?? newId(), name, settings: settings.value };
    const saved = await editList<FeatureProfile>(store, accountId, LIST, (profiles) => {
      const index = id === undefined ? profiles.length : profiles.findIndex((other) => other.id === id);
      if (index === -1) return refuse("notFound", "ItemNotFound");
      if (index === MAX_PROFILES) return refuse("invalid", "ListFull", { max: MAX_PROFILES });
      return uniquelyNamed(profiles.toSpliced(index, 1, profile));
    });
    return saved.ok ? succeed(profile) : saved;
  },
});

export const removeProfile = operation({
  access: "administrator",
  input: z.object({ id: idInput }),
  run: ({ store }: { store: Store }, { accountId }, { id }) =>
    editList<FeatureProfile>(store, accountId, LIST, (profiles) => without(profiles, id)),
});

/** Features that the profile lacks stay as they are. */
export const applyProfile = operation({
  access: "editUnits",
  input: z.object({ imei: imeiInput, profileId: idInput }),
  async run(deps: CommandDeps, actor, { imei, profileId }) {
    const profile = await findProfile(deps.store, actor.accountId, profileId);
    return profile.ok
      ? await carryOut(deps, actor, { imei }, featurePlanner(profile.value.settings))
      : profile;
  },
});

export async function findProfile(
  store: Store,
  accountId: string,
  id: string,
): Promise<Outcome<FeatureProfile>> {
  const profile = (await readList<FeatureProfile>(store, accountId, LIST)).find((profile) =>
    profile.id === id
  );
  return profile ? succeed(profile) : refuseField("profileId", "ItemNotFound");
}
