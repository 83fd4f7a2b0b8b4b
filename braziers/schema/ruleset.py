"""What a ruleset registers. Everything above the rulesets works through this alone."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Generic, TypeVar

from braziers.core.dice import Roll
from braziers.core.fight import Fight
from braziers.core.moves import Action
from braziers.core.words import Event, Names
from braziers.schema.counts import Count
from braziers.schema.moves import MoveForm
from braziers.schema.position import CommonStart
from braziers.schema.settings import ORIGINAL, CommonSettings, Setting, declarations
from braziers.schema.simulation import Simulation
from braziers.schema.turn_table import Gauge, Panel

State = TypeVar("State", bound=Fight)
Start = TypeVar("Start", bound=CommonStart)


@dataclass(frozen=True, kw_only=True)
class Ruleset(Generic[State, Start]):
    name: str
    title: str
    version: int
    """Raised whenever the same design, seed and moves could come out differently."""
    design_file: Path
    settings: type[CommonSettings]
    original: tuple[str, ...] = ()
    """Common settings that are rulings elsewhere, but that this ruleset's own text gives."""
    state: type[State]
    slot_elements: tuple[str, ...] = ()
    """The element of each slot, if slots have one."""

    moves: tuple[MoveForm, ...]
    begin: Callable[[State, int], None]
    """Open a new fight under a seed."""
    refusal: Callable[[State, Action], int]
    """The reason code that forbids a move, or ALLOWED."""
    explain: Callable[[State, Action, int], str]
    """One of the ruleset's own reason codes, as the end of a sentence."""
    play: Callable[[State, Action, Roll], None]
    """Make an allowed move. The roll is used only if the move rolls the dice."""

    start: type[Start]
    arrange: Callable[[State, Start, Names], None]
    """Set up a scenario's position, or raise a ValueError that says why not."""
    describe: Callable[[State, Names], dict[str, Any]]

    card_acts: type[Event]
    """The event of a card taking effect in its `slot`, whose chance the odds report."""
    counters: tuple[Count, ...]
    gauges: tuple[Gauge, ...]
    panels: tuple[Panel, ...]
    simulation: Simulation

    def declared(self) -> dict[str, Setting]:
        """Each setting's declaration by name, marked as this ruleset's text has it."""
        return {
            name: replace(setting, source=ORIGINAL) if name in self.original else setting
            for name, setting in declarations(self.settings).items()
        }
