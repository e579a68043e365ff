// deno-fmt-ignore-file
// Written by `deno task manifest`. Do not edit.
import type { Manifest } from "./adapters/web/mod.ts";
import * as $routes__portal__layout from "./routes/(portal)/_layout.tsx";
import * as $routes__portal__middleware from "./routes/(portal)/_middleware.ts";
import * as $routes__portal_basemap_z_x_y_ from "./routes/(portal)/basemap/[z]/[x]/[y].ts";
import * as $routes__portal_user_create_triplog_index from "./routes/(portal)/user/create-triplog/index.tsx";
import * as $routes__portal_user_create_triplog_routes from "./routes/(portal)/user/create-triplog/routes.ts";
import * as $routes__portal_user_logout from "./routes/(portal)/user/logout.ts";
import * as $routes__portal_user_realtime_tracking_index from "./routes/(portal)/user/realtime-tracking/index.tsx";
import * as $routes__portal_user_realtime_tracking_stream from "./routes/(portal)/user/realtime-tracking/stream.ts";
import * as $routes__portal_user_realtime_tracking_trail from "./routes/(portal)/user/realtime-tracking/trail.ts";
import * as $routes__app from "./routes/_app.tsx";
import * as $routes__error from "./routes/_error.tsx";
import * as $routes__middleware from "./routes/_middleware.ts";
import * as $routes_healthz from "./routes/healthz.ts";
import * as $routes_index from "./routes/index.tsx";
import * as $islands_LiveMap from "./islands/LiveMap.tsx";
import * as $islands_TripLog from "./islands/TripLog.tsx";

export const manifest: Manifest = {
  routes: {
    "(portal)/_layout": $routes__portal__layout,
    "(portal)/_middleware": $routes__portal__middleware,
    "(portal)/basemap/[z]/[x]/[y]": $routes__portal_basemap_z_x_y_,
    "(portal)/user/create-triplog/index": $routes__portal_user_create_triplog_index,
    "(portal)/user/create-triplog/routes": $routes__portal_user_create_triplog_routes,
    "(portal)/user/logout": $routes__portal_user_logout,
    "(portal)/user/realtime-tracking/index": $routes__portal_user_realtime_tracking_index,
    "(portal)/user/realtime-tracking/stream": $routes__portal_user_realtime_tracking_stream,
    "(portal)/user/realtime-tracking/trail": $routes__portal_user_realtime_tracking_trail,
    "_app": $routes__app,
    "_error": $routes__error,
    "_middleware": $routes__middleware,
    "healthz": $routes_healthz,
    "index": $routes_index,
  },
  islands: {
    "LiveMap": $islands_LiveMap,
    "TripLog": $islands_TripLog,
  },
};
