import type { ReactElement } from "react";
import { formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { type Reading, SENSOR_HISTORY_DAYS } from "@/domain/bluetooth/mod.ts";
import { DAY_MS, HOUR_MS } from "@/domain/kernel/mod.ts";
import { Chip } from "../Chip.tsx";
import { StripChart, TimeChart } from "../charts/TimeChart.tsx";
import { withQuery } from "../links.ts";
import { Section } from "../Section.tsx";
import { type Column, Table } from "../Table.tsx";

const SPANS_DAYS = [1, 7, SENSOR_HISTORY_DAYS];
const STEPS = 120;

type Measurement = "temperatureC" | "humidityPercent";

export function daysInUrl({ searchParams }: URL): number {
  return SPANS_DAYS.find((days) => `${days}` === searchParams.get("days")) ?? 1;
}

export function SensorHistory(
  { readings, state, url }: { readings: Reading[]; state: PortalState; url: URL },
): ReactElement {
  const { t, deps } = state;
  const format = formatOf(state);
  const days = daysInUrl(url);
  const nowMs = deps.clock.nowMs();
  const period = { fromMs: nowMs - days * DAY_MS, untilMs: nowMs };
  const frame = {
    period,
    steps: STEPS,
    times: [0, 0.5, 1].map((share) => format.moment(period.fromMs + share * days * DAY_MS, nowMs)),
  };
  const measurements = ([
    ["temperatureC", t("Temperature"), format.temperature],
    ["humidityPercent", t("Humidity"), format.percent],
  ] as const).filter(([part]) => readings.some((reading) => reading[part] !== null));
  const hasDoor = readings.some(({ doorOpen }) => doorOpen !== null);
  const withDoor = readings.filter(({ doorOpen }) => doorOpen !== null);
  const openings = new Set(
    withDoor.filter(({ doorOpen }, index) => doorOpen && !withDoor[index - 1]?.doorOpen),
  );

  const range = (group: Reading[], part: Measurement, formatValue: (value: number) => string): string => {
    const values = group.flatMap((reading) => reading[part] ?? []);
    if (values.length === 0) return t("NoReading");
    return [...new Set([Math.min(...values), Math.max(...values)].map(formatValue))].join(" … ");
  };
  // Every zone on offer is a whole number of quarters from UTC, and formatting each reading would be slow.
  const quarters = Map.groupBy(readings, ({ atMs }) => Math.floor(atMs / HOUR_MS * 4) * HOUR_MS / 4);
  const rows = [
    ...Map.groupBy(
      quarters,
      ([atMs]) => days === 1 ? format.moment(atMs, nowMs).replace(/\d\d$/, "00") : format.day(atMs),
    ),
  ]
    .map(([when, parts]) => ({ when, group: parts.flatMap(([, group]) => group) })).reverse();
  const columns: Column<typeof rows[number]>[] = [
    { heading: t("When"), cell: ({ when }) => when },
    ...measurements.map(([part, heading, formatValue]) => ({
      heading,
      cell: ({ group }: typeof rows[number]) => range(group, part, formatValue),
    })),
    ...hasDoor
      ? [{
        heading: t("DoorOpenings"),
        cell: ({ group }: typeof rows[number]) => group.filter((one) => openings.has(one)).length,
      }]
      : [],
  ];

  return (
    <Section heading={t("Readings")} advice={t("ReadingsAdvice")}>
      <nav class="chips" aria-label={t("Readings")}>
        {SPANS_DAYS.map((span) => (
          <Chip key={span} to={withQuery(url, { days: span })} current={span === days}>
            {t("DayCount", { count: span })}
          </Chip>
        ))}
      </nav>
      {measurements.length === 0 && !hasDoor && <p>{t("NoReadingsInPeriod")}</p>}
      {measurements.map(([part, heading, formatValue]) => (
        <div key={part}>
          <h3>
            {heading} <small>{range(readings, part, formatValue)}</small>
          </h3>
          <TimeChart
            {...frame}
            label={heading}
            formatValue={formatValue}
            samples={readings.map((one) => ({ atMs: one.atMs, value: one[part] }))}
          />
        </div>
      ))}
      {hasDoor && (
        <div>
          <h3>
            {t("DoorOpenings")} <small>{openings.size}</small>
          </h3>
          <StripChart
            {...frame}
            label={t("DoorOpenings")}
            moments={withDoor.flatMap(({ atMs, doorOpen }) => doorOpen ? atMs : [])}
          />
        </div>
      )}
      {columns.length > 1 && (
        <details class="disclosure">
          <summary>{t("ShowAsTable")}</summary>
          <Table caption={t("Readings")} columns={columns} rows={rows} whenEmpty={t("NoReadingsInPeriod")} />
        </details>
      )}
    </Section>
  );
}
