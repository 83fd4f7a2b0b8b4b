/** Small dealings with the browser and the notebook. */

/** Made in the page, so that it works without a kernel. */
export function download(name: string, text: string, type = "application/json"): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 10_000);
}

const MAX_FILE_MB = 5;

/** The name and text of the file chosen in an input, which is then cleared for the next. */
export async function chosenFile(event: Event): Promise<{ file: string; text: string } | null> {
  const input = event.target as HTMLInputElement;
  const file = input.files?.[0];
  input.value = "";
  if (!file) return null;
  if (file.size > MAX_FILE_MB * 1e6)
    throw new Error(`${file.name}: it is larger than the limit of ${MAX_FILE_MB} MB.`);
  return { file: file.name, text: await file.text() };
}

/** No key pressed in a widget reaches the notebook. The one that saves it goes to JupyterLab. */
export function keepFromNotebook(event: KeyboardEvent): void {
  event.stopPropagation();
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "s") return;
  event.preventDefault();
  document.body.dispatchEvent(new KeyboardEvent(event.type, event));
}

const focused = new WeakSet<HTMLElement>();

export function focusOnce(element: HTMLElement): void {
  if (!focused.has(element)) element.focus({ preventScroll: true });
  focused.add(element);
}

/** Hides the last children that the box has no room for, and says how many in `data-more`. */
export function fit(box: HTMLElement): void {
  const parts = [...box.children] as HTMLElement[];
  for (const part of parts) part.hidden = false;
  delete box.dataset.more;
  for (let more = 1; more < parts.length && box.scrollHeight > box.clientHeight; more++) {
    (parts.at(-more) as HTMLElement).hidden = true;
    box.dataset.more = String(more);
  }
}

export function isTyping(event: Event): boolean {
  return (event.target as Element).matches("input:not([type=checkbox]), select, textarea");
}

export function messageOf(failure: unknown): string {
  return failure instanceof Error ? failure.message : String(failure);
}
