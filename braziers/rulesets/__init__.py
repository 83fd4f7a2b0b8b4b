"""The rulesets, by the name that designs and scenarios use."""

from typing import Any

from braziers.rulesets.four_braziers import FOUR_BRAZIERS
from braziers.rulesets.wells import WELLS
from braziers.schema.ruleset import Ruleset

RULESETS: dict[str, Ruleset[Any]] = {FOUR_BRAZIERS.name: FOUR_BRAZIERS, WELLS.name: WELLS}
