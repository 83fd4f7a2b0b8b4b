/** A design file with no comments and no checks, for when the kernel cannot write one. */

import type { Design } from "./types";

const pairs = (table: object) =>
  Object.entries(table).map(([key, value]) => `${key} = ${toml(value)}`);

function toml(value: unknown): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (!Array.isArray(value)) return `{ ${pairs(value).join(", ")} }`;
  if (typeof value[0] !== "object") return JSON.stringify(value);
  return `[\n${value.map((entry) => `    ${toml(entry)},\n`).join("")}]`;
}

function hasAny(value: unknown, keys: object): boolean {
  if (typeof value !== "object" || value === null) return false;
  return Object.entries(value).some(([key, part]) => key in keys || hasAny(part, keys));
}

/** The keys that can go unsaid are those of version 2. */
export function plainFile(design: Design, unsaid: object): string {
  const { rules, enemy, ...rest } = design;
  const top = { version: hasAny(design, unsaid) ? 2 : 1, ...rest };
  return [...pairs(top), "\n[rules]", ...pairs(rules), "\n[enemy]", ...pairs(enemy), ""].join("\n");
}
