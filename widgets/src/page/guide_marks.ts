/** The outline on whatever a lesson speaks of. */

const PARTS = new Map([
  ["health", ".health"],
  ["intent", ".foe .intent"],
  ["hand", ".hand [data-card]"],
  ["slots", "[data-slot].open"],
  ["picks", "[data-pick]"],
  ["choice", ".choice .option"],
]);
const NAMED_BY = ["move", "aim", "use", "counter", "well", "pairing"];

/** Any other mark is a rule's term or a move's verb, which the board's own attributes hold. */
function selectorOf(mark: string): string {
  const name = CSS.escape(mark);
  const named = NAMED_BY.map((kind) => `[data-${kind}="${name}" i]`);
  const more = [`[data-move^="${name} " i]`, `[data-aim^="${name} " i]`, `[data-chip$=" ${name}"]`];
  return PARTS.get(mark) ?? `:is(${[...named, ...more].join()}):not(.action[aria-disabled="true"])`;
}

/** It waits until the rest of the board has been drawn. */
export function outline(board: Element, mark: string): void {
  queueMicrotask(() => {
    const wanted = new Set(mark ? board.querySelectorAll(selectorOf(mark)) : []);
    for (const each of [...board.querySelectorAll("[data-guided]"), ...wanted])
      each.toggleAttribute("data-guided", wanted.has(each));
  });
}
