/** Buttons that can still be focused when they are unavailable, and say why. */

import type { Props } from "./vdom";

interface ButtonProps extends Props {
  act: () => unknown;
  /** Why it is unavailable. Pointing at it dispatches this in an `explain` event. */
  refusal?: string;
  /** The key that presses it. */
  shortcut?: string;
}

function explain(event: Event, why: string): void {
  event.target?.dispatchEvent(new CustomEvent("explain", { bubbles: true, detail: why }));
}

export function Button({ act, refusal = "", shortcut, ...rest }: ButtonProps) {
  return (
    <button
      class="tool"
      aria-disabled={refusal !== ""}
      aria-keyshortcuts={shortcut}
      aria-description={refusal || null}
      onclick={(event: Event) => (refusal ? explain(event, refusal) : act())}
      onpointermove={(event: PointerEvent) =>
        (event.movementX || event.movementY) && explain(event, refusal)
      }
      onpointerleave={(event: PointerEvent) => event.pointerType === "mouse" && explain(event, "")}
      onfocus={(event: FocusEvent) =>
        (event.target as Element).matches(":focus-visible") && explain(event, refusal)
      }
      {...rest}
    />
  );
}

interface OfferProps {
  labels: [take: string, discard: string];
  class: string;
  take: () => void;
  discard: () => void;
}

/** The two things that can be done with a draft from another tab, view or move. */
export function TakeOrDiscard({ labels, class: kind, take, discard }: OfferProps) {
  return [
    <Button class={kind} data-once act={take}>
      {labels[0]}
    </Button>,
    " ",
    <Button data-once act={discard}>
      {labels[1]}
    </Button>,
  ];
}
