export function title(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function midSentence(phrase: string): string {
  return phrase.charAt(0).toLowerCase() + phrase.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function dateAndTime(moment: string | number): string {
  return new Date(moment).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

/** Never rounded to 0% or 100% unless it is exactly that. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1%";
  if (chance < 1 && chance >= 0.995) return ">99%";
  return `${Math.round(chance * 100)}%`;
}

/** A value with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** A change in a chance, in percentage points, with its sign. */
export function points(change: number, decimals = 0): string {
  const size = Math.abs(change * 100).toFixed(decimals);
  if (Number(size) === 0) return size;
  return change < 0 ? `−${size}` : `+${size}`;
}

export const SHARING = "Download this design as one web page, which anyone can play in a browser";
export const MAKING_PAGE = "Making the web page…";
export const madePage = (file: string) => `Downloaded ${file}. Anyone can play it in a browser.`;
