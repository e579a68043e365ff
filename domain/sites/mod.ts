export { MAX_ANNOUNCEMENT_LENGTH, saveAnnouncement, saveSubsite } from "./edit.ts";
export { findLogo, MAX_LOGO_KB } from "./logo.ts";
export { getAnnouncement, getContacts, getPaymentTypes, listSubsites } from "./read.ts";
export {
  announcementDigest,
  announcementOf,
  defaultSubsite,
  findSubsite,
  type SiteDefaults,
  type SiteDeps,
  type Subsite,
  SUBSITE_FLAGS,
  subsiteIdInput,
  subsiteOfHost,
  subsiteUrl,
  termsUrlOf,
} from "./subsite.ts";
