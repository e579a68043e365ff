export { LONG_TEXT_LENGTH, saveDescription, saveTheftReport, SHORT_TEXT_LENGTH } from "./file.ts";
export { createPoliceLink, LINK_DAYS, openPoliceLink, revokePoliceLink } from "./links.ts";
export {
  endTheftMode,
  liftPrivacy,
  MAX_REASON_LENGTH,
  reactToZoneAlarm,
  REVEAL_HOURS,
  startTheftMode,
} from "./mode.ts";
export {
  addPicture,
  getPicture,
  MAX_PICTURE_KB,
  MAX_PICTURES,
  type PictureContent,
  type PictureDeps,
  type PictureFiles,
  removePicture,
} from "./pictures.ts";
export { getTheftReport, getTheftState, getTheftTrail, type TheftReport, type TheftState } from "./report.ts";
export { THEFT_DEEDS, type TheftLogEntry, withKnownTheft } from "./store.ts";
