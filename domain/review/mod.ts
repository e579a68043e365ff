export { answerReview, undoAnswer } from "./answer.ts";
export { type Inbox, type InboxItem, NEEDS, readInbox } from "./inbox.ts";
export { suggestForTrip, type Suggestions } from "./suggestions.ts";
