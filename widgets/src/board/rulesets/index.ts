/** Each ruleset's part of the board, by the ruleset's name. */

import type { Layout } from "../controller";
import { FOUR_BRAZIERS } from "./four_braziers";
import { WELLS } from "./wells";

export const LAYOUTS: Record<string, Layout> = { braziers: FOUR_BRAZIERS, wells: WELLS };
