import { asker } from "@/adapters/http/answers.ts";
import { definePortal } from "@/adapters/http/page-state.ts";
import { LOCALES } from "@/adapters/i18n/mod.ts";
import { page } from "@/adapters/web/mod.ts";
import { SearchForm, searchOf } from "@/components/forms/SearchForm.tsx";
import { Icon } from "@/components/Icon.tsx";
import { addIcon } from "@/components/icons.ts";
import { PATHS, withQuery } from "@/components/links.ts";
import { paged, Pager } from "@/components/Pager.tsx";
import { type Column, Table } from "@/components/Table.tsx";
import { byName } from "@/components/name-order.ts";
import { BluetoothBadge, latestText, macText, PairingBadge } from "@/components/units/bluetooth.tsx";
import { FleetPage } from "@/components/units/FleetPage.tsx";
import { type BluetoothState, listBluetoothUnits } from "@/domain/bluetooth/mod.ts";

const UNITS_ON_A_PAGE = 50;

export const handler = definePortal.handlers<BluetoothState[]>({
  async GET({ state }) {
    state.title = state.t("SensorsAndBluetooth");
    return page((await asker(state)(listBluetoothUnits)).sort(byName(LOCALES[state.language])));
  },
});

export default definePortal.page<BluetoothState[]>(function BluetoothUnits({ data: units, state, url }) {
  const { t, actor } = state;
  const search = searchOf(url).toLowerCase();
  const found = units.filter(({ name, mac }) =>
    `${name} ${mac} ${macText(mac)}`.toLowerCase().includes(search)
  );
  const shown = paged(found, url, UNITS_ON_A_PAGE);
  const columns: Column<BluetoothState>[] = [
    {
      heading: t("Name"),
      cell: (unit) => (
        <div class="unit-name">
          <BluetoothBadge unit={unit} />
          <span>
            <a href={withQuery(PATHS.bluetoothUnit, { mac: unit.mac })}>{unit.name}</a>
            <small>{t(unit.kind === "tag" ? "BluetoothTag" : "Sensor")} · {macText(unit.mac)}</small>
          </span>
        </div>
      ),
    },
    {
      heading: t("PairedWith"),
      cell: (unit) =>
        unit.kind === "tag" ? "–" : (
          <span>
            {unit.pairedWith?.name} <PairingBadge unit={unit} t={t} />
          </span>
        ),
    },
    { heading: t("LastReport"), cell: (unit) => latestText(unit, state) },
  ];
  return (
    <FleetPage state={state} url={url}>
      <SearchForm url={url} label="SearchNameMac" t={t}>
        {actor.administrator && (
          <a class="button button-primary push" href={`${PATHS.addUnit}/bluetooth`}>
            <Icon of={addIcon} />
            {t("AddSensorOrTag")}
          </a>
        )}
      </SearchForm>
      <Table
        caption={t("SensorsAndBluetooth")}
        columns={columns}
        rows={shown.rows}
        whenEmpty={t(search ? "NothingFound" : "NoBluetoothUnits")}
      />
      <Pager of={shown} url={url} t={t} />
    </FleetPage>
  );
});
