/** The tabs that are one list each: cards, statuses and house rules. */

import { Button } from "common/buttons";
import { TextBox } from "./boxes";
import type { Controller } from "./controller";
import { freshName, namesOf } from "./design";
import { entryOf } from "./faults";
import { named, noEffects, Rows } from "./rows";

export function Cards({ tuner }: { tuner: Controller }) {
  const { cards } = tuner.design;
  const name = freshName("Card", cards);
  return (
    <Rows
      tuner={tuner}
      place="cards"
      home="card"
      rows={cards}
      usual={named(tuner.setup.baseline.cards)}
      added={{ name, element: "agni", copies: 1, ...noEffects(tuner, "card") }}
      set={(cards, place) => tuner.edit({ cards }, place)}
      beside={(box) => (
        <TextBox {...box("tags")} class="tags" placeholder="tags" title="Such as: Attack, Skill" />
      )}
    />
  );
}

export function Statuses({ tuner }: { tuner: Controller }) {
  const { statuses = [] } = tuner.design;
  const declared = namesOf(statuses).map((name) => name.trim().toLowerCase());
  const builtIn = Object.entries(tuner.setup.builtIn).filter(
    ([name]) => !declared.includes(name.toLowerCase()),
  );
  const redefine = (name: string, does: string) => {
    tuner.focusNext = `${entryOf("statuses", statuses.length)}, does`;
    tuner.edit({ statuses: [...statuses, { name, does }] });
  };
  return [
    <p class="nothing">
      A status is a number on each fighter. Its text is live for one that has 1 or more. A fixed one
      cannot be handed to the other fighter.
    </p>,
    <Rows
      tuner={tuner}
      place="statuses"
      home="status"
      rows={statuses}
      usual={named(tuner.setup.baseline.statuses)}
      added={{ name: freshName("Status", statuses), fixed: false }}
      set={(statuses, place) => tuner.edit({ statuses }, place)}
    />,
    builtIn.length > 0 && <h3>Always known</h3>,
    builtIn.map(([name, does]) => (
      <div class="part" key={name}>
        <p>
          <b>{name}</b> {does}
        </p>
        <Button data-once aria-label={`Rewrite ${name}`} act={() => redefine(name, does)}>
          Rewrite
        </Button>
      </div>
    )),
  ];
}

export function HouseRules({ tuner }: { tuner: Controller }) {
  const rules = tuner.design.house_rules;
  return [
    <p class="nothing">
      A house rule is a relic, a new verb or a new move. Its text is always live. It starts with a
      trigger or with “Once a turn, you may”, or it is a modifier.
    </p>,
    <Rows
      tuner={tuner}
      place="house_rules"
      home="house_rule"
      rows={rules}
      usual={named(tuner.setup.baseline.house_rules)}
      added={{ name: freshName("Rule", rules), does: "At the start of the fight, gain 3 Block." }}
      set={(house_rules, place) => tuner.edit({ house_rules }, place)}
    />,
  ];
}
