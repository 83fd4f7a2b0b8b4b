/** The design as the controls hold it, and where its texts are. */

import { entryOf } from "./faults";
import type { Defaults, Design, Entry, Home, Rewording } from "./types";
import { same } from "./undo";

export interface Written {
  place: string;
  home: Home;
  name: string;
  text: string;
  /** The card, intent or other entry that has it. */
  entry: Entry;
  key: string;
}

/** With every setting, which a stored draft may lack, and without the optional keys that are at
 * their defaults, so that a box that is emptied again is no change. */
export function tidied(design: Design, { optional, rules }: Defaults): Design {
  const isDefault = (key: string, value: unknown) =>
    Object.hasOwn(optional, key) && same(value, optional[key]);
  const whole = { ...design, rules: { ...rules, ...design.rules } };
  return JSON.parse(
    JSON.stringify(whole, (key, value) =>
      key === "version" || isDefault(key, value) ? undefined : value,
    ),
  );
}

export function textsOf({ cards, enemy, statuses, house_rules }: Design): Written[] {
  const listed = (list: string, home: Home, entries: Entry[] = [], key = "does") =>
    entries.map((entry, index) => ({
      place: `${entryOf(list, index)}, ${key}`,
      home,
      name: String(entry.name),
      text: String(entry[key] ?? ""),
      entry,
      key,
    }));
  return [
    ...listed("cards", "card", cards),
    ...listed("enemy, intents", "intent", enemy.intents),
    ...listed("enemy, intents", "when", enemy.intents, "when"),
    ...listed("enemy, traits", "trait", enemy.traits),
    ...listed("statuses", "status", statuses),
    ...listed("house_rules", "house_rule", house_rules),
  ];
}

/** A text that has been edited since Python read it is left as it is. */
export function reworded(design: Design, rewordings: Rewording[]): Design {
  if (!rewordings.length) return design;
  const copy = structuredClone(design);
  for (const { place, text, entry, key } of textsOf(copy)) {
    const rewording = rewordings.find((each) => each.place === place && each.was === text);
    if (rewording) entry[key] = rewording.now;
  }
  return copy;
}

export const namesOf = (entries: Entry[] = []) => entries.map((entry) => String(entry.name));

/** Such as "Card 10". */
export function freshName(noun: string, entries: Entry[] = []): string {
  let number = entries.length + 1;
  while (namesOf(entries).includes(`${noun} ${number}`)) number++;
  return `${noun} ${number}`;
}
