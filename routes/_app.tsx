import { define } from "@/adapters/http/page-state.ts";
import { useAsset } from "@/adapters/web/mod.ts";
import { BRAND_NAME } from "@/components/layout/Brand.tsx";
import { FailureDialog } from "@/components/layout/FailureDialog.tsx";

export default define.layout(function App({ Component, state: { language, title, t } }) {
  return (
    <html lang={language}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>{`${title} · ${BRAND_NAME}`}</title>
        <link rel="stylesheet" href={useAsset("styles.css")} />
        <link rel="icon" href={useAsset("favicon.svg")} />
      </head>
      <body>
        <Component />
        <FailureDialog t={t} />
      </body>
    </html>
  );
});
