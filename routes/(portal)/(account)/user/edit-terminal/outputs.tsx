import type { ReactElement } from "react";
import { submit } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { unitHandlers, type UnitPage } from "@/adapters/http/unit-page.ts";
import { Badge } from "@/components/Badge.tsx";
import { DialogLink, EditLink, FormDialog, rowInUrl } from "@/components/Dialog.tsx";
import { Facts } from "@/components/Facts.tsx";
import { Checkbox } from "@/components/forms/Checkbox.tsx";
import { Field } from "@/components/forms/Field.tsx";
import { ActionButton, ActionProblems } from "@/components/forms/Forms.tsx";
import { KeepLive, Live } from "@/components/Live.tsx";
import { Notice } from "@/components/Notice.tsx";
import { Section } from "@/components/Section.tsx";
import { COMMAND_ACTIONS, CommandProgress, orderText } from "@/components/units/commands.tsx";
import { ContactBadge } from "@/components/units/ContactBadge.tsx";
import { UnitFrame } from "@/components/units/FleetPage.tsx";
import { type CommandState, CUT_LIFETIME_MS, listCommands } from "@/domain/commands/mod.ts";
import { type Connection, getConnection, type OutputState, switchOutput } from "@/domain/hardware/mod.ts";
import { hasAccess, MINUTE_MS } from "@/domain/kernel/mod.ts";
import { describeOutput } from "@/domain/units/mod.ts";

const COMMANDS_SHOWN = 50;

interface Data {
  connection: Connection;
  commands: CommandState[];
}

export const handler = unitHandlers<Data>({
  load: async (ask) => ({
    connection: await ask(getConnection),
    commands: await ask(listCommands, { newestFirst: true, limit: COMMANDS_SHOWN }),
  }),
  actions: {
    switch: submit(switchOutput, null),
    cut: submit(switchOutput, null),
    edit: submit(describeOutput, "Saved"),
    ...COMMAND_ACTIONS,
  },
});

export default definePortal.page<UnitPage<Data>>(function Outputs({ data: { loaded, form }, state, url }) {
  const { unit, connection, commands } = loaded;
  const { t, deps } = state;
  const format = formatOf(state);
  const chosen = rowInUrl(url, connection.outputs, ({ output }) => `${output}`);
  const stateText = (on: boolean | null): string => t(on === null ? "Unknown" : on ? "On" : "Off");
  return (
    <UnitFrame unit={unit} state={state} url={url}>
      <ActionProblems form={form} actions={["switch", ...Object.keys(COMMAND_ACTIONS)]} />
      <Section heading={t("Outputs")} advice={t("OutputsAdvice")}>
        {connection.outputs.length === 0 && <Notice kind="info">{t("OutputsUnavailable")}</Notice>}
        {unit.tracker.protocol === "gt06" && !unit.outputs[1]?.immobiliser && (
          <Notice kind="warning">{t("RelayMayCutFuel")}</Notice>
        )}
        {connection.outputs.length > 0 && (
          <Live name="outputs" announced>
            <p>
              <ContactBadge contact={connection} state={state} />
            </p>
            <ul class="rows">
              {connection.outputs.map((output) => (
                <OutputRow key={output.output} of={output} state={state} url={url} />
              ))}
            </ul>
          </Live>
        )}
      </Section>
      {unit.tracker.protocol.startsWith("teltonika") && (
        <Section heading={t("Inputs")} advice={t("InputsAdvice")}>
          <Live name="inputs">
            <Facts facts={connection.inputs.map(({ input, on }) => [`DIN${input}`, stateText(on)])} />
          </Live>
        </Section>
      )}
      <Section heading={t("CommandLog")} advice={t("CommandLogAdvice", { max: COMMANDS_SHOWN })}>
        <Live name="log">
          {commands.length === 0 && <p>{t("NoCommandsYet")}</p>}
          <ul class="rows rows-wrapping">
            {commands.map((command) => (
              <li key={command.id}>
                <span>
                  {orderText(command.order, t)}
                  <small>{format.moment(command.createdAtMs, deps.clock.nowMs())} · {command.byName}</small>
                </span>
                <CommandProgress command={command} state={state} withButton={command.stage === "queued"} />
              </li>
            ))}
          </ul>
        </Live>
        <KeepLive url={url} t={t} />
      </Section>
      {chosen && (
        <>
          <FormDialog
            form={form("edit", chosen)}
            url={url}
            heading={`DOUT${chosen.output}`}
            submit="Save"
            hidden={{ output: `${chosen.output}` }}
          >
            <Field name="label" label="WiredTo" maxlength={30} autofocus />
            <Checkbox name="immobiliser" hint="ImmobiliserHint">{t("Immobiliser")}</Checkbox>
          </FormDialog>
          <FormDialog
            form={form("cut")}
            url={url}
            heading={t("CutQuestion", { name: unit.name })}
            submit="CutEngine"
            hidden={{ output: `${chosen.output}`, on: "1" }}
            danger
          >
            <p>{t("CutAdvice", { minutes: CUT_LIFETIME_MS / MINUTE_MS })}</p>
          </FormDialog>
        </>
      )}
    </UnitFrame>
  );
});

function OutputRow({ of, state, url }: { of: OutputState; state: PortalState; url: URL }): ReactElement {
  const { output, label, immobiliser, on, latest } = of;
  const { t, actor } = state;
  const name = `DOUT${output}`;
  const button = (wanted: string, text: string): ReactElement => (
    <ActionButton values={{ action: "switch", output: `${output}`, on: wanted }}>
      {text}
      <span class="visually-hidden">: {name}</span>
    </ActionButton>
  );
  return (
    <li class="output">
      <span>
        <strong>{label ?? name}</strong>{" "}
        <Badge tone={immobiliser && on ? "bad" : "plain"}>
          {t(on === null ? "Unknown" : immobiliser && on ? "EngineCut" : on ? "On" : "Off")}
        </Badge>
        <small>{[label && name, immobiliser && t("Immobiliser")].filter(Boolean).join(" · ")}</small>
      </span>
      {hasAccess(actor, "editUnits") && (
        <div class="actions">
          {immobiliser
            ? <DialogLink url={url} dialog="cut" id={`${output}`}>{t("CutEngine")}</DialogLink>
            : button("1", t("SwitchOn"))}
          {button("0", t(immobiliser ? "RestoreEngine" : "SwitchOff"))}
          <EditLink url={url} id={`${output}`} name={name} t={t} />
        </div>
      )}
      {latest && (
        <CommandProgress
          command={latest}
          state={state}
          withButton={!immobiliser || latest.stage === "queued"}
        />
      )}
    </li>
  );
}
