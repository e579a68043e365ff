export { type AdmissionDeps, admitTracker } from "./admission.ts";
export {
  type Connection,
  type Contact,
  contactsOf,
  getConnection,
  type HardwareDeps,
  type OutputState,
} from "./connection.ts";
export {
  intervalInput,
  intervalPlanner,
  outputInput,
  outputPlanner,
  SECONDS_IN,
  sendIntervalS,
  sendRecommendedSettings,
  setSendInterval,
  switchOutput,
} from "./control.ts";
export {
  type Feature,
  FEATURE_DEFAULTS,
  featurePlanner,
  FEATURES,
  type FeatureSettings,
  getFeatures,
  MAX_GEOZONES,
  parseFeatures,
  setFeature,
  type UnitFeatures,
} from "./features.ts";
export { getPhoneSecret, renewPhoneSecret } from "./phone.ts";
export {
  applyProfile,
  type FeatureProfile,
  findProfile,
  listProfiles,
  removeProfile,
  saveProfile,
} from "./profiles.ts";
export { archiveUnit, replaceTracker, replaceTrackerWithPhone } from "./replace.ts";
