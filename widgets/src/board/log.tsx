/** The combat log. Choosing a line shows the board at that moment. */

import { Icon, rich } from "common/icons";
import { onChangeOf } from "common/page";
import { classes } from "common/vdom";
import type { Controller } from "./controller";

/** Scroll to the chosen line, or else to the newest. */
function follow(list: HTMLElement): void {
  requestAnimationFrame(() => {
    const chosen = list.querySelector<HTMLElement>("[aria-current=true]");
    if (!chosen) {
      list.scrollTop = list.scrollHeight;
      return;
    }
    const lowest = chosen.offsetTop + chosen.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(chosen.offsetTop, Math.max(list.scrollTop, lowest));
  });
}

export function Log({ board }: { board: Controller }) {
  const { log, revision } = board.view;
  const at = board.past?.index;
  return (
    <div
      class="log"
      role="group"
      aria-label="Combat log. The up and down arrows step through it."
      tabindex={0}
      ref={onChangeOf(`${revision} ${at} ${board.advice.hinting} ${board.placement.fills}`, follow)}
    >
      {log.map((line, index) => (
        <button
          tabindex={-1}
          class={classes(
            line.tone,
            line.leads && "leads",
            at !== undefined && index > at && "later",
          )}
          aria-current={index === at}
          onclick={() => board.look(index === at ? null : index)}
        >
          {line.tone === "pinned"
            ? [<Icon name="note" label="Note" />, " ", line.text]
            : rich(line.text)}
        </button>
      ))}
    </div>
  );
}
