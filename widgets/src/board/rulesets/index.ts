/** Each ruleset's part of the board. */

import type { Layout } from "../controller";
import type { Design } from "../types";
import { DERIVED } from "./derived";
import { FOUR_BRAZIERS } from "./four_braziers";
import { WELLS } from "./wells";

const BUILT_IN: Record<string, Layout> = { braziers: FOUR_BRAZIERS, wells: WELLS };

export function layoutOf({ legend, ruleset }: Design): Layout {
  return legend ? DERIVED : (BUILT_IN[ruleset] as Layout);
}
