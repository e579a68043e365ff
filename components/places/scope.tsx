// What places, rules and geofences have in common: whose they are, which units they hold for, and whether they are on.
import { type ReactElement, useContext } from "react";
import type { Translate } from "@/adapters/i18n/mod.ts";
import { compareNames } from "@/domain/kernel/mod.ts";
import type { ShownScope } from "@/domain/places/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { Badge } from "../Badge.tsx";
import { Checkbox, Choices } from "../forms/Checkbox.tsx";
import { useForm } from "../forms/form.ts";
import { FormTarget } from "../forms/Forms.tsx";
import { Icon } from "../Icon.tsx";
import { lockIcon } from "../icons.ts";
import { unitOptions } from "../options.ts";

const UNITS_NAMED = 2;

export function unitsText(
  { allUnits, units, hasHiddenUnits }: Pick<ShownScope, "allUnits" | "units" | "hasHiddenUnits">,
  t: Translate,
): string {
  if (allUnits) return t("AllUnits");
  if (units.length === 0) return t("UnitsYouCannotSee");
  const text = units.length > UNITS_NAMED
    ? t("UnitCount", { count: units.length })
    : units.map(({ name }) => name).join(", ");
  return hasHiddenUnits ? t("UnitsAndOthers", { units: text }) : text;
}

export function PersonalBadge({ t }: { t: Translate }): ReactElement {
  return (
    <Badge>
      <Icon of={lockIcon} />
      {t("OnlyYou")}
    </Badge>
  );
}

/** Saves at once. Someone who may not change it gets only the word. */
export function ActiveSwitch(
  { of: { id, name, active, editable }, action, t }: {
    of: Pick<ShownScope, "active" | "editable"> & { id: string; name: string };
    action: string;
    t: Translate;
  },
): ReactElement {
  const target = useContext(FormTarget);
  if (!editable) return <Badge tone={active ? "good" : "plain"}>{t(active ? "On" : "Off")}</Badge>;
  return (
    <form method="post" action={target}>
      <input type="hidden" name="action" value={action} />
      <input type="hidden" name="id" value={id} />
      <button
        class="on-off"
        type="submit"
        role="switch"
        aria-checked={active}
        name="active"
        value={active ? 0 : 1}
      >
        <span class="visually-hidden">{name}</span>
        <span aria-hidden="true">{t(active ? "On" : "Off")}</span>
      </button>
    </form>
  );
}

export function scopeValues({ personal, units }: ShownScope): object {
  return { personal, imeis: units.map(({ imei }) => imei) };
}

export function PersonalField({ mayShare }: { mayShare: boolean }): ReactElement {
  const { t } = useForm();
  return mayShare ? <Checkbox name="personal" hint="PersonalHint">{t("PersonalLabel")}</Checkbox> : (
    <p>
      <PersonalBadge t={t} /> <small>{t("PersonalHint")}</small>
    </p>
  );
}

/** `of` is what is being changed. Its own units come first, and are offered even if they are archived. */
export function UnitsField(
  { units, of, needsOne }: {
    units: Unit[];
    of?: Pick<ShownScope, "units" | "hasHiddenUnits">;
    needsOne?: boolean;
  },
): ReactElement {
  const named = new Set(of?.units.map(({ imei }) => imei));
  const offered = units.filter(({ archivedAtMs, tracker }) =>
    archivedAtMs === null || named.has(tracker.imei)
  )
    .sort((a, b) =>
      Number(named.has(b.tracker.imei)) - Number(named.has(a.tracker.imei)) || compareNames(a.name, b.name)
    );
  return (
    <Choices
      name="imeis"
      label="Units"
      hint={of?.hasHiddenUnits ? "HiddenUnitsStayHint" : needsOne ? undefined : "NoneMeansAllUnitsHint"}
      type="checkbox"
      options={unitOptions(offered)}
    />
  );
}
