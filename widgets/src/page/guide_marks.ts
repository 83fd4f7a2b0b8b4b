/** The outline on whatever a lesson speaks of. */

const PARTS: Record<string, string> = {
  health: ".health",
  intent: ".foe .intent",
  hand: ".hand [data-card]",
  slots: "[data-slot].open",
  picks: "[data-pick]",
  choice: ".choice .option",
};

/** A move that needs a target has a button for its verb. */
function selectorOf(mark: string): string {
  const [move, verb] = [mark, mark.split(" ")[0] ?? ""].map(CSS.escape);
  return (
    PARTS[mark] ?? `button[data-move="${move}"], [data-aim|="${verb}"], [data-aim^="${verb} "]`
  );
}

/** It waits until the rest of the board has been drawn. */
export function outline(board: Element, mark: string): void {
  queueMicrotask(() => {
    const wanted = new Set(mark ? board.querySelectorAll(selectorOf(mark)) : []);
    for (const each of [...board.querySelectorAll("[data-guided]"), ...wanted])
      each.toggleAttribute("data-guided", wanted.has(each));
  });
}
