export const PHONE_PATH = "/track/";

/** Each app has an address of its own, since a request does not say which app it is from. */
export const PHONE_APPS = ["traccar", "owntracks", "osmand"] as const;
export type PhoneApp = typeof PHONE_APPS[number];

const OSMAND_TEMPLATE = "lat={0}&lon={1}&timestamp={2}&accuracy={3}&altitude={4}&speed={5}&bearing={6}";
const OWNTRACKS_OVER_HTTP = 3;
const OWNTRACKS_MOVE_MODE = 2;

export interface PhoneSetup {
  app: PhoneApp;
  /** What the app is given as its server. */
  url: string;
  /** What its QR code holds. */
  link: string;
}

export function phoneSetups(publicUrl: string, secret: string): PhoneSetup[] {
  const urlOf = (app: PhoneApp): string => `${publicUrl}${PHONE_PATH}${secret}/${app}`;
  const configuration = JSON.stringify({
    _type: "configuration",
    mode: OWNTRACKS_OVER_HTTP,
    url: urlOf("owntracks"),
    monitoring: OWNTRACKS_MOVE_MODE,
  });
  const osmand = `${urlOf("osmand")}?${OSMAND_TEMPLATE}`;
  return [
    { app: "traccar", url: urlOf("traccar"), link: urlOf("traccar") },
    {
      app: "owntracks",
      url: urlOf("owntracks"),
      link: `owntracks:///config?inline=${encodeURIComponent(btoa(configuration))}`,
    },
    { app: "osmand", url: osmand, link: osmand },
  ];
}
