// @ts-types="@types/web-push"
export { generateRequestDetails, generateVAPIDKeys } from "web-push";
