import { define } from "@/adapters/http/page-state.ts";
import { useAsset } from "@/adapters/web/mod.ts";
import { Stylesheet } from "@/components/Stylesheet.tsx";
import { FormTarget } from "@/components/forms/Forms.tsx";
import { FailureDialog } from "@/components/layout/FailureDialog.tsx";
import { logoPath } from "@/components/layout/Brand.tsx";
import { withQuery } from "@/components/links.ts";

export default define.layout(function App({ Component, url, state: { language, title, subsite, t } }) {
  return (
    <html lang={language}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>{`${title} · ${subsite.brand}`}</title>
        <Stylesheet of="styles" />
        {subsite.colour && <link rel="stylesheet" href={`/brand/colour/${subsite.colour.slice(1)}`} />}
        <link rel="icon" href={logoPath(subsite) ?? useAsset("favicon.svg")} />
        <link rel="manifest" href="/manifest.webmanifest" />
        <link rel="apple-touch-icon" href="/icon-192.png" />
      </head>
      <body>
        <FormTarget.Provider value={withQuery(url, {})}>
          <Component />
        </FormTarget.Provider>
        <FailureDialog t={t} />
      </body>
    </html>
  );
});
