/** The design as the controls hold it, and where its texts are. */

import { entryOf } from "./faults";
import type { Design, Entry, Home } from "./types";
import { same } from "./undo";

export interface Written {
  place: string;
  home: Home;
  name: string;
  text: string;
}

/** Without the keys that go unsaid, so that a box that is emptied again is no change. */
export function tidied(design: Design, unsaid: Record<string, unknown>): Design {
  const isSaid = (key: string, value: unknown) =>
    key !== "version" && !(Object.hasOwn(unsaid, key) && same(value, unsaid[key]));
  return JSON.parse(
    JSON.stringify(design, (key, value) => (isSaid(key, value) ? value : undefined)),
  );
}

export function textsOf({ cards, enemy, statuses, house_rules }: Design): Written[] {
  const listed = (list: string, home: Home, entries: Entry[] = [], key = "does") =>
    entries.map((entry, index) => ({
      place: `${entryOf(list, index)}, ${key}`,
      home,
      name: String(entry.name),
      text: String(entry[key] ?? ""),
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

export const namesOf = (entries: Entry[] = []) => entries.map((entry) => String(entry.name));

/** Such as "Card 10". */
export function freshName(noun: string, entries: Entry[] = []): string {
  let number = entries.length + 1;
  while (namesOf(entries).includes(`${noun} ${number}`)) number++;
  return `${noun} ${number}`;
}
