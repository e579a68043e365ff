import type { ReactElement } from "react";
import type { Translate } from "@/adapters/i18n/mod.ts";
import type { Subsite } from "@/domain/sites/mod.ts";

export function Contacts({ subsite: { email, phone }, t }: { subsite: Subsite; t: Translate }): ReactElement {
  return (
    <dl class="stack">
      <div>
        <dt>{t("Email")}</dt>
        <dd>
          <a href={`mailto:${email}`}>{email}</a>
        </dd>
      </div>
      {phone && (
        <div>
          <dt>{t("Phone")}</dt>
          <dd>
            <a href={`tel:${phone.replaceAll(/[^\d+]/g, "")}`}>{phone}</a>
          </dd>
        </div>
      )}
    </dl>
  );
}
