export { PHONE_APPS, PHONE_PATH, phoneSetups } from "./addresses.ts";
export { answerPhone, readReport } from "./answer.ts";
