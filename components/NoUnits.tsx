import type { ReactElement } from "react";
import type { Translate } from "@/adapters/i18n/mod.ts";
import { EmptyState } from "./EmptyState.tsx";
import { carIcon } from "./icons.ts";

export function NoUnits({ t }: { t: Translate }): ReactElement {
  return <EmptyState icon={carIcon} heading={t("NoUnits")} advice={t("NoUnitsAdvice")} />;
}
