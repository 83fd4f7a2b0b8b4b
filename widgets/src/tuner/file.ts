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

export function plainFile({ rules, enemy, ...top }: Design): string {
  return [...pairs(top), "\n[rules]", ...pairs(rules), "\n[enemy]", ...pairs(enemy), ""].join("\n");
}
