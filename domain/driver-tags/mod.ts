export {
  assignDriverTag,
  dismissUnknownTag,
  endTagTenure,
  listDriverTags,
  type ListedTag,
  listUnknownTags,
  removeTagTenure,
  tagIdsOfUser,
  tenuresOfTag,
  type UnknownTag,
} from "./assign.ts";
export { prepareTagsSeen, tagIn } from "./seen.ts";
export { keyOfTag } from "./tag-id.ts";
