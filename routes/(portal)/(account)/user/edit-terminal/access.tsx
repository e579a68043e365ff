import { submit } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, todayOf } from "@/adapters/http/page-state.ts";
import { unitHandlers, type UnitPage } from "@/adapters/http/unit-page.ts";
import { Badge } from "@/components/Badge.tsx";
import { DialogLink, FormDialog, RemoveDialog, rowInUrl } from "@/components/Dialog.tsx";
import type { Options } from "@/components/forms/Field.tsx";
import { ActionButton, PostForm } from "@/components/forms/Forms.tsx";
import { Notice } from "@/components/Notice.tsx";
import { Section } from "@/components/Section.tsx";
import { UnitFrame } from "@/components/units/FleetPage.tsx";
import { LockLog } from "@/components/units/LockLog.tsx";
import {
  EndTenureDialog,
  periodText,
  TenureFields,
  TenureLinks,
  userOptions,
} from "@/components/units/Tenures.tsx";
import { namesOfUsers } from "@/domain/accounts/mod.ts";
import { tenureAt } from "@/domain/kernel/mod.ts";
import {
  addHolder,
  endHolder,
  isLockable,
  listLockLog,
  type LockLogEntry,
  removeHolder,
  unlockUnit,
} from "@/domain/units/mod.ts";
import { lockCar } from "@/domain/workflows/mod.ts";
import { listUsers } from "@/domain/workflows/mod.ts";

interface Data {
  names: Map<string, string>;
  users: Options;
  lockLog: LockLogEntry[];
}

export const handler = unitHandlers<Data>({
  load: async (ask, { holders }, { state: { deps, actor } }) => ({
    names: await namesOfUsers(deps.store, actor.accountId, holders.map(({ userId }) => userId)),
    users: actor.administrator ? userOptions(await ask(listUsers)) : [],
    lockLog: await ask(listLockLog),
  }),
  actions: {
    add: submit(addHolder, "Saved"),
    end: submit(endHolder, "Saved"),
    remove: submit(removeHolder, "Removed"),
    lock: submit(lockCar, "Saved"),
    unlock: submit(unlockUnit, "Saved"),
  },
});

export default definePortal.page<UnitPage<Data>>(function Access({ data: { loaded, form }, state, url }) {
  const { unit, names, users, lockLog } = loaded;
  const { t, actor, deps } = state;
  const format = formatOf(state);
  const today = `${todayOf(state)}`;
  const present = tenureAt(unit.holders, deps.clock.nowMs());
  const chosen = rowInUrl(url, unit.holders, ({ id }) => id);
  const chosenName = chosen && names.get(chosen.userId);
  return (
    <UnitFrame unit={unit} state={state} url={url}>
      <Section heading={t("Holder")} advice={t("HolderAdvice")}>
        {unit.holders.length === 0 && <p>{t("NoHolder")}</p>}
        <ul class="rows">
          {unit.holders.toReversed().map((holder) => (
            <li key={holder.id}>
              <span>
                {names.get(holder.userId)} {holder === present && <Badge tone="good">{t("Now")}</Badge>}
                <small>{periodText(holder, format, t)}</small>
              </span>
              {actor.administrator && (
                <TenureLinks url={url} id={holder.id} name={names.get(holder.userId) ?? ""} t={t} />
              )}
            </li>
          ))}
        </ul>
        {actor.administrator && (
          <PostForm form={form("add", { from: today })} submit="AddHolder">
            <TenureFields users={users} />
          </PostForm>
        )}
      </Section>
      <Section heading={t("AccessLock")} advice={t("AccessLockAdvice")}>
        {unit.lock
          ? (
            <>
              <Notice kind="info">{t("YouHaveLocked")}</Notice>
              <ActionButton values={{ action: "unlock" }}>{t("Unlock")}</ActionButton>
            </>
          )
          : isLockable(unit)
          ? (
            <div class="actions">
              <DialogLink url={url} dialog="lock">{t("Lock")}</DialogLink>
            </div>
          )
          : <p>{t("OnlyBenefitCarsLock")}</p>}
        {lockLog.length > 0 && (
          <div>
            <h3>{t("LockLog")}</h3>
            <LockLog entries={lockLog} state={state} />
          </div>
        )}
      </Section>
      <FormDialog
        form={form("lock")}
        url={url}
        heading={t("LockQuestion", { name: unit.name })}
        submit="Lock"
      >
        <p>{t("AccessLockAdvice")}</p>
      </FormDialog>
      {chosen && (
        <EndTenureDialog
          form={form("end", { to: chosen.to ?? today })}
          url={url}
          name={chosenName ?? ""}
          hidden={{ id: chosen.id }}
        />
      )}
      <RemoveDialog form={form("remove")} url={url} name={chosenName} advice="RemoveTenureAdvice" />
    </UnitFrame>
  );
});
