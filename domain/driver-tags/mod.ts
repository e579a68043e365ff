export {
  assignDriverTag,
  dismissUnknownTag,
  endTagTenure,
  listDriverTags,
  type ListedTag,
  listUnknownTags,
  removeTagTenure,
  type UnknownTag,
  userOfTag,
} from "./assign.ts";
export { prepareTagsSeen, tagIn } from "./seen.ts";
