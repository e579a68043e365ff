import { type ReactElement, useState } from "react";
import { Icon } from "@/components/Icon.tsx";
import { hiddenIcon, showIcon } from "@/components/icons.ts";

export default function PasswordToggle({ inputId, label }: { inputId: string; label: string }): ReactElement {
  const [shown, setShown] = useState(false);

  function toggle(): void {
    document.getElementById(inputId)?.setAttribute("type", shown ? "password" : "text");
    setShown(!shown);
  }

  return (
    <button
      class="button button-quiet needs-script"
      type="button"
      aria-label={label}
      aria-pressed={shown}
      onClick={toggle}
    >
      <Icon of={shown ? hiddenIcon : showIcon} />
    </button>
  );
}
