/** The boards that a widget opens beneath itself. `stage.py` is the other half. */

import type { Link, Model } from "./link";
import { messageOf } from "./page";

export interface BeneathTraits {
  _beneath: string[];
}

interface Child {
  render(options: { el: HTMLElement; signal: AbortSignal }): Promise<void>;
}

export interface Host {
  getWidget(reference: string): Promise<Child>;
}

/** Gives the element that the widget itself should draw in, and a function to clean up. */
export function staged<Traits extends BeneathTraits>(
  el: HTMLElement,
  model: Model<Traits>,
  link: Link<Traits>,
  host: Host,
): [HTMLElement, () => void] {
  const [own, stage] = [document.createElement("div"), document.createElement("div")];
  el.classList.add("bz-host");
  el.append(own, stage);
  let showing = new AbortController();

  async function show(isNew: boolean): Promise<void> {
    showing.abort();
    const { signal } = (showing = new AbortController());
    stage.replaceChildren();
    for (const board of model.get("_beneath")) {
      const place = stage.appendChild(document.createElement("div"));
      place.className = "bz-beneath";
      try {
        const widget = await host.getWidget(board);
        if (!signal.aborted) await widget.render({ el: place, signal });
      } catch (failure) {
        place.textContent = `The board could not be shown: ${messageOf(failure)}`;
      }
      if (signal.aborted) return;
    }
    if (isNew) stage.querySelector(".board")?.scrollIntoView({ block: "nearest" });
  }

  link.listen("change:_beneath", () => void show(true));
  void show(false);
  return [own, () => showing.abort()];
}
