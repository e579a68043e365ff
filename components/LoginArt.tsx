import type { ReactElement } from "react";

const ROUTE = "M40 210C110 210 110 130 180 130S250 190 310 160 330 60 420 56";

/** A route between two stops, over a hint of streets. */
export function LoginArt(): ReactElement {
  return (
    <svg class="login-art" viewBox="0 0 460 260" aria-hidden="true">
      <path
        class="login-art-streets"
        d="M0 70l460 40M0 180l460-30M0 240l460-14M90 0L60 260M220 0l30 260M370 0l14 260M0 20l460-6"
      />
      <path class="login-art-route" d={ROUTE} />
      <circle class="login-art-stop" cx="40" cy="210" r="9" />
      <circle class="login-art-stop" cx="180" cy="130" r="6" />
      <circle class="login-art-halo" cx="420" cy="56" r="30" />
      <circle class="login-art-unit" cx="420" cy="56" r="16" />
      <path class="login-art-arrow" d="M429 55l-15-6 3 7-2 7z" />
    </svg>
  );
}
