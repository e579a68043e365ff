import { define } from "@/adapters/http/page-state.ts";
import { page } from "@/adapters/web/mod.ts";
import { Contacts } from "@/components/accounts/Contacts.tsx";

export const handler = define.handlers<undefined>({
  GET({ state }) {
    state.title = state.t("AccountDeletion");
    return page(undefined);
  },
});

export default define.page(function AccountDeletion({ state: { t, title, subsite } }) {
  return (
    <div class="panel card">
      <h1>{title}</h1>
      <p>{t("AccountDeletionAdvice", { brand: subsite.brand })}</p>
      <Contacts subsite={subsite} t={t} />
    </div>
  );
});
