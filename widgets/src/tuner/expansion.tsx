/** The parts of the expansions that fit this ruleset, each a click from the design. */

import { Button } from "common/buttons";
import type { Controller } from "./controller";
import { namesOf } from "./design";
import type { Design, Part } from "./types";

const KINDS: Record<Part["kind"], { title: string; verb: string }> = {
  deck: { title: "Decks, in place of your cards", verb: "Use" },
  enemy: { title: "Enemies, in place of yours", verb: "Use" },
  relic: { title: "Relics, as house rules", verb: "Add" },
  card: { title: "Cards", verb: "Add" },
};

function isIn({ cards, house_rules }: Design, { kind, name }: Part): boolean {
  if (kind === "card") return namesOf(cards.filter((card) => card.copies)).includes(name);
  return kind === "relic" && namesOf(house_rules).includes(name);
}

export function Expansion({ tuner }: { tuner: Controller }) {
  if (!tuner.parts.length) return <p class="nothing">Reading the expansions…</p>;
  return Object.entries(KINDS).map(([kind, { title, verb }]) => (
    <div role="group" aria-label={title}>
      <h3>{title}</h3>
      {tuner.parts
        .filter((part) => part.kind === kind)
        .map((part) => {
          const isAdded = isIn(tuner.design, part);
          return (
            <div class="part">
              <p>
                <b>{part.name}</b> {part.description}
              </p>
              <Button
                data-once
                aria-label={`${isAdded ? "Added" : verb} ${part.name}`}
                aria-disabled={isAdded}
                act={() => isAdded || tuner.addPart(part.name)}
              >
                {isAdded ? "Added" : verb}
              </Button>
            </div>
          );
        })}
    </div>
  ));
}
