// @ts-types="@types/pngjs"
export { PNG } from "pngjs";
