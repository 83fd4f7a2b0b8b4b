/** Small helpers for the browser and the notebook. */

/** Made in the page, so that it works without a kernel. */
export function download(name: string, text: string, type = "application/json"): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 10_000);
}

export const inputOf = (event: Event) => event.target as HTMLInputElement;

/** The file chosen in an input, which is then cleared for the next. */
export function chosenFile(event: Event, mostMb: number): File | undefined {
  const file = inputOf(event).files?.[0];
  inputOf(event).value = "";
  if (file && file.size > mostMb * 1e6)
    throw new Error(`${file.name}: it is larger than the limit of ${mostMb} MB.`);
  return file;
}

/** No key pressed in a widget reaches the notebook. The one that saves it goes to JupyterLab. */
export function keepFromNotebook(event: KeyboardEvent): void {
  event.stopPropagation();
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "s") return;
  event.preventDefault();
  document.body.dispatchEvent(new KeyboardEvent(event.type, event));
}

const lastValues = new WeakMap<Element, string>();

/** A `ref` that acts when its element is first drawn, and again whenever `value` changes. */
export function onChangeOf(value: string, act: (element: HTMLElement) => unknown) {
  return (element: HTMLElement) => {
    if (lastValues.get(element) === value) return;
    lastValues.set(element, value);
    act(element);
  };
}

export const focusOnce = onChangeOf("", (element) => {
  element.focus({ preventScroll: true });
  (element.firstElementChild ?? element).scrollIntoView({ block: "nearest" });
});

/** Hides the last children that the box has no room for, and says how many in `data-more`. */
function hideOverflowNow(box: HTMLElement): void {
  if (box.getClientRects().length === 0) return; // JupyterLab hides the page to change its theme.
  const parts = [...box.children] as HTMLElement[];
  for (const part of parts) part.hidden = false;
  delete box.dataset.more;
  for (let more = 1; more < parts.length && box.scrollHeight > box.clientHeight; more++) {
    (parts.at(-more) as HTMLElement).hidden = true;
    box.dataset.more = String(more);
  }
}

/** A box that was drawn out of sight, or whose window has changed, is measured again. */
const resizes = new ResizeObserver((entries) =>
  requestAnimationFrame(() => {
    for (const { target } of entries)
      if (target.isConnected) hideOverflowNow(target as HTMLElement);
      else resizes.unobserve(target);
  }),
);

/** As a `ref`. A new box's parents get their classes after it, so it waits for the repaint to end. */
export function hideOverflow(box: HTMLElement): void {
  resizes.observe(box);
  queueMicrotask(() => hideOverflowNow(box));
}

export function isTyping(event: Event): boolean {
  return inputOf(event).matches("input:not([type=checkbox]), select, textarea");
}

export function messageOf(failure: unknown): string {
  return failure instanceof Error ? failure.message : String(failure);
}
