/** The boards that a widget opens beneath itself. `boards_beneath.py` is the other half. */

import type { Context } from "./link";
import { messageOf } from "./page";

export interface BeneathTraits {
  _beneath: string[];
}

/** Gives the element that the widget itself should draw in. */
export function aboveBoards({ el, model, host, signal: closed }: Context<BeneathTraits>) {
  const own = document.createElement("div");
  const boards = document.createElement("div");
  el.classList.add("bz-host");
  el.append(own, boards);
  let showing = new AbortController();

  async function show(isNew: boolean): Promise<void> {
    showing.abort();
    const { signal } = (showing = new AbortController());
    boards.replaceChildren();
    for (const board of model.get("_beneath")) {
      const place = boards.appendChild(document.createElement("div"));
      place.className = "bz-beneath";
      try {
        const widget = await host.getWidget(board);
        if (!signal.aborted) await widget.render({ el: place, signal });
      } catch (failure) {
        place.textContent = `The board could not be shown: ${messageOf(failure)}`;
      }
      if (signal.aborted) return;
    }
    if (isNew) boards.querySelector(".board")?.scrollIntoView({ block: "nearest" });
  }

  model.on("change:_beneath", () => void show(true));
  closed.addEventListener("abort", () => showing.abort());
  void show(false);
  return own;
}
