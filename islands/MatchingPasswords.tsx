import { useEffect } from "react";

/** Keeps a form's button disabled until its new password is typed the same twice. */
export default function MatchingPasswords(
  { passwordId, confirmationId }: { passwordId: string; confirmationId: string },
): null {
  useEffect(() => {
    const [password, confirmation] = [passwordId, confirmationId].map((id) =>
      document.getElementById(id) as HTMLInputElement
    );
    const button = password?.form?.querySelector<HTMLButtonElement>("[type=submit]");
    if (!password || !confirmation || !button) return;
    const update = (): void =>
      void (button.disabled = password.value === "" || password.value !== confirmation.value);
    password.form?.addEventListener("input", update);
    update();
  }, []);
  return null;
}
