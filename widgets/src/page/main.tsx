/** The web page: it starts Python behind the cover, and then puts the board in the cover's place. */

import { messageOf } from "common/page";
import { freePlay } from "./free_play";
import { Model } from "./model";
import { playtest } from "./playtest";
import { startPython } from "./python";
import { lastFight } from "./storage";
import type { Traits } from "./types";

const element = (id: string) => document.getElementById(id) as HTMLElement;

/** Someone who has scrolled into the rules is left to finish them. */
function whenWanted(): Promise<unknown> {
  if (scrollY === 0) return Promise.resolve();
  const button = Object.assign(document.createElement("button"), {
    className: "action primary",
    textContent: "Play",
  });
  element("starting").replaceChildren(button);
  return new Promise((resolve) => button.addEventListener("click", resolve));
}

async function start(): Promise<void> {
  const model = new Model<Traits>(await startPython());
  const { error } = model.send({ command: "start", arguments: { last: lastFight.get() } });
  if (error) throw new Error(error);
  await whenWanted();
  const context = { el: element("game"), signal: new AbortController().signal, model };
  element("cover").remove();
  (model.get("_test") ? playtest : freePlay).render(context as never);
  scrollTo(0, 0);
  if (document.activeElement === document.body)
    document.querySelector<HTMLElement>(".board")?.focus({ preventScroll: true });
}

// A scroll that a reload restored would pass for reading the rules.
history.scrollRestoration = "manual";

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", ({ matches }) => {
  document.body.dataset.jpThemeLight = String(!matches);
});

start().catch((failure) => {
  console.error(failure);
  const status = element("starting") ?? element("game");
  status.className = "problem";
  status.textContent = `The game could not start in this browser. Try a newer one. (${messageOf(failure)})`;
});
