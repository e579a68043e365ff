// File routes and islands after the conventions of Fresh 2. Nothing in this folder knows the product.
export { createWebApp, type Manifest } from "./app.tsx";
export { type Assets, buildAssets } from "./assets.ts";
export {
  type Context,
  createDefine,
  type Handlers,
  HttpError,
  page,
  type PageResult,
  seeOther,
} from "./define.ts";
export { eventStream, type ServerEvent } from "./event-stream.ts";
export { useAsset } from "./islands.tsx";
export { updateManifest } from "./manifest.ts";
