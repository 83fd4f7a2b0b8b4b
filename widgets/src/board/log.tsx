/** The combat log. Choosing a line shows the board at that moment. */

import { Icon, rich } from "../common/icons";
import { type Child, classes, h } from "../common/vdom";
import type { Controller } from "./controller";

const scrolledFor = new WeakMap<HTMLElement, string>();

/** Follow the newest or the chosen line when it changes, and otherwise leave the reader be. */
function follow(list: HTMLElement, occasion: string): void {
  if (scrolledFor.get(list) === occasion) return;
  scrolledFor.set(list, occasion);
  requestAnimationFrame(() => {
    const chosen = list.querySelector<HTMLElement>("[aria-current=true]");
    if (!chosen) return void (list.scrollTop = list.scrollHeight);
    const lowest = chosen.offsetTop + chosen.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(chosen.offsetTop, Math.max(list.scrollTop, lowest));
  });
}

export function Log({ board }: { board: Controller }): Child {
  const { log, revision } = board.view;
  const at = board.past?.index;
  return (
    <div
      class="log"
      role="group"
      aria-label="Combat log. The up and down arrows step through it."
      tabindex={0}
      ref={(list: HTMLElement) =>
        follow(list, `${revision} ${at} ${board.advice.hinting} ${board.placement.fills}`)
      }
    >
      {log.map((line, index) => (
        <button
          type="button"
          tabindex={-1}
          class={classes(line.tone, at !== undefined && index > at && "later")}
          aria-current={index === at}
          onclick={() => void board.look(index === at ? null : index)}
        >
          {line.tone === "pinned"
            ? [<Icon name="note" label="Note" />, " ", line.text]
            : rich(line.text)}
        </button>
      ))}
    </div>
  );
}
