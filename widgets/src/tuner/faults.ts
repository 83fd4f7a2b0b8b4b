/** Where a refusal belongs. A control's place is what Python calls it: "cards, entry 2, damage". */

export const TABS = {
  Rules: "rules",
  Cards: "cards",
  Enemy: "enemy",
  Statuses: "statuses",
  "House rules": "house_rules",
  Expansion: "expansion",
};
export type Tab = keyof typeof TABS;

export interface Fault {
  /** As Python gave it. */
  message: string;
  place: string;
  complaint: string;
}

export const entryOf = (list: string, index: number) => `${list}, entry ${index + 1}`;

export function isWithin(place: string, whole: string): boolean {
  return `${place}, `.startsWith(`${whole}, `);
}

/** A fault of several controls together, such as two cards of one name, goes to the last touched. */
export function located(message: string, touched: string): Fault {
  const [, place = "", complaint = message] =
    /^((?:name|rules|cards|enemy|statuses|house_rules)\b[^:]*): (.*)$/s.exec(message) ?? [];
  return { message, place: isWithin(touched, place) ? touched : place, complaint };
}
