"""What is known of a ruleset. Everything above the rulesets works through this alone."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from braziers.core import playing
from braziers.core.fight import Fight
from braziers.core.settings import CommonSettings
from braziers.core.words import Event, Names
from braziers.schema.counts import Count
from braziers.schema.moves import MoveForm
from braziers.schema.own import OwnRules
from braziers.schema.rulebook import InPlay, Rulebook
from braziers.schema.settings import Setting, declarations
from braziers.schema.simulation import Simulation
from braziers.schema.turn_table import Gauge, Panel
from braziers.schema.vocabulary import Vocabulary

if TYPE_CHECKING:
    from braziers.schema.start import CommonStart

State = TypeVar("State", bound=Fight)
Starts = tuple[type["CommonStart"], Callable[[Any, Any, Names], None]]
"""The model of a scenario's `start`, and a function that sets it up or raises a ValueError."""


@dataclass(frozen=True, kw_only=True)
class Definition(Generic[State]):
    name: str
    title: str
    tagline: str
    version: int
    """Raised whenever the same design, seed and moves could come out differently."""
    design_file: Path
    """The folder `expansion` is beside it."""
    expansion_design: tuple[str, ...] = ()
    """The parts of its expansion that make up the design "NAME-expansion"."""
    settings: type[CommonSettings]
    state: type[State]
    """The ruleset's class, whose instances are its fights."""
    slot_elements: tuple[str, ...] = ()
    """The element of each slot, if slots have one."""
    before_block: str = ""
    after_block: str = ""
    """The names of its own defences, which take from a hit before your Block and after it."""
    vocabulary: Vocabulary
    rulebook: Callable[[Any, InPlay], Rulebook]
    """Its rules as a player reads them, given a fight that has not begun."""

    starts: Callable[[], Starts]
    """A function, so that playing imports no pydantic."""
    describe: Callable[[State, Names], dict[str, Any]]

    card_acts: type[Event]
    """The event of a card taking effect in its `slot`, whose chance the odds report."""
    counters: tuple[Count, ...]
    gauges: tuple[Gauge, ...]
    panels: tuple[Panel, ...]
    simulation: Simulation
    own: OwnRules | None = None
    """Only a designer's ruleset has this."""

    begin = staticmethod(playing.begin)
    refusal = staticmethod(playing.refusal)
    play = staticmethod(playing.play)

    @property
    def moves(self) -> tuple[MoveForm, ...]:
        forms: tuple[MoveForm, ...] = vars(self.state)["FORMS"]
        return forms

    def declared(self) -> Mapping[str, Setting]:
        return declarations(self.settings)  # type: ignore[arg-type]  # a class is hashable

    def encode(self, rules: Mapping[str, Any]) -> CommonSettings:
        """A design's settings as the rules read them."""
        declared = self.declared()
        return self.settings(**{name: declared[name].kind.encode(rules[name]) for name in rules})
