"""The one path from a design to its rules, shared by games, scenarios and forecasts."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from braziers.core.dice import Roll
from braziers.core.fight import Fight, Phase, ignore
from braziers.core.moves import ALLOWED, Action, Refusal
from braziers.core.new_moves import Unusable, why_unusable
from braziers.core.picks import is_picking, picked_from
from braziers.core.prices import Unplaceable, why_unplaceable
from braziers.core.program import NO_SENTENCE
from braziers.core.words import Event, LogLine
from braziers.errors import IllegalMove
from braziers.frame.wording import as_sentence
from braziers.play.notation import Move, Notation
from braziers.rulesets import ruleset_named
from braziers.schema.encoded import Encoded
from braziers.schema.mechanics import Mechanic, using
from braziers.schema.moves import Argument

if TYPE_CHECKING:
    from braziers.design import Design

State = TypeVar("State", bound=Fight)
Watcher = Callable[[Event, Fight], None]
"""Hears each event, with the fight as it stands at that moment."""


class Referee:
    """Applies one design's rules. It never changes a fight that it is given."""

    def __init__(self, design: "Design | Encoded") -> None:
        if not isinstance(design, Encoded):
            from braziers.design.encoding import encoded

            self.design, design = design, encoded(design)
        self.encoded = design
        self.ruleset = ruleset_named(design.ruleset)
        self.settings, self.content, self.names = design.settings, design.content, design.names
        self.notation = Notation(self.ruleset.moves, self.names, self.content.program)

    @cached_property
    def design(self) -> "Design":
        from braziers.design import from_data

        return from_data(self.encoded.stored)

    def __reduce__(self) -> tuple[object, ...]:
        """Everything else follows from the design, and a ruleset's functions do not pickle."""
        return Referee, (self.design,)

    def unopened(self) -> Fight:
        fight: Fight = self.ruleset.state(self.settings, self.content)
        return fight

    def opening(self, seed: int, watcher: Watcher | None = None) -> Fight:
        return watched(self.unopened(), lambda fight: self.ruleset.begin(fight, seed), watcher)

    def after(
        self, fight: State, action: Action, roll: Roll, watcher: Watcher | None = None
    ) -> State:
        """The fight after a move that `refusal` allows."""
        return watched(fight.copy(), lambda copy: self.ruleset.play(copy, action, roll), watcher)

    @cached_property
    def mechanics(self) -> tuple[Mechanic, ...]:
        """What a bot can be forbidden: the ruleset's own, and then each new move."""
        moves = (using(name, at, self.ruleset.moves) for at, name in enumerate(self.names.moves))
        return (*self.ruleset.simulation.mechanics, *moves)

    def rolls(self, action: Action) -> bool:
        return self.dice_rolled(action) != 0

    def dice_rolled(self, action: Action) -> int:
        """A bit for each die that a move rolls, the number die's first."""
        form = self.notation.forms[action.verb]
        if Argument.RULE in form.arguments:
            return self.content.program.moves[action.first].rerolled
        return form.rolls

    def candidates(self, fight: Fight) -> Iterator[Action]:
        """Every move that can be written with the cards that are at hand, legal or not."""
        picked = picked_from(fight).listed() if is_picking(fight) else []
        hand = fight.hand.listed()
        return self.notation.candidates(list(dict.fromkeys(hand)), list(dict.fromkeys(picked)))

    def legal_actions(self, fight: Fight) -> list[Action]:
        candidates = self.candidates(fight)
        return [action for action in candidates if self.ruleset.refusal(fight, action) == ALLOWED]

    def legal_moves(self, fight: Fight) -> list[Move]:
        return [self.notation.write(action) for action in self.legal_actions(fight)]

    def slot_name(self, slot: int) -> str:
        elements = self.ruleset.slot_elements
        return elements[slot].title() if elements else f"slot {slot + 1}"

    def in_words(self, fight: Fight, action: Action) -> str:
        """A move from this position as a player says it: "Move the Charge from Prithvi to Agni"."""
        form = self.notation.forms[action.verb]

        def named(kind: Argument, value: int) -> str:
            if kind is Argument.SLOT:
                return self.slot_name(value)
            written = self.notation.write_argument(kind, value)
            return written.title() if kind is Argument.WELL else written

        is_asked = fight.phase == Phase.CHOOSING
        choice = self.describe(fight)["phase"].title() if is_asked else "the choice"
        words = form.phrase.format(*map(named, form.arguments, action[1:]), choice=choice)
        return f"{words}, with option {action.option}" if action.option else words

    def objection(self, fight: Fight, action: Action) -> str:
        """Why the move is not allowed, as the end of a sentence; empty if it is."""
        reason = self.ruleset.refusal(fight, action)
        if reason == ALLOWED:
            return ""
        if isinstance(reason, str):
            return as_sentence(reason, self.names)
        if isinstance(reason, Unusable):
            return why_unusable(fight, action.first, reason, self.names)
        if isinstance(reason, Unplaceable):
            return why_unplaceable(fight, action, reason, self.names)
        return (reason if isinstance(reason, Refusal) else Refusal.BY_A_RULE).sentence

    def refusal(self, fight: Fight, action: Action) -> str:
        """The same as a whole sentence, which names the move as it is typed."""
        why = self.objection(fight, action)
        return f"Can't {self.notation.write(action)}: {why}" if why else ""

    def allowed(self, fight: Fight, move: str) -> Action:
        """The move that the text names, or else `UnknownMove` or `IllegalMove`."""
        action = self.notation.read(move)
        if refusal := self.refusal(fight, action):
            raise IllegalMove(refusal)
        return action

    def source(self, fight: Fight) -> str | None:
        """The name of whatever has its numbers or its text running."""
        if fight.running == NO_SENTENCE:
            return None
        return self.names.sources[self.content.program.sentences[fight.running].source]

    def line(self, event: Event, fight: Fight) -> LogLine:
        """An event in words, as it happens. It names its source, except for a card's numbers."""
        line, source = event.words(self.names), self.source(fight)
        if source is None:
            return line
        sentence = self.content.program.sentences[fight.running]
        is_bare = sentence.number == 0 and sentence.source < self.content.card_count
        proper = (f"{name} " for name in (self.names.enemy, *self.names.cards))
        return line if is_bare else line.caused_by(source, tuple(proper))

    def describe(self, fight: Fight) -> dict[str, Any]:
        return self.ruleset.describe(fight, self.names)


def watched(fight: State, change: Callable[[State], None], watcher: Watcher | None) -> State:
    fight.listener = (lambda event: watcher(event, fight)) if watcher else ignore
    change(fight)
    fight.listener = ignore
    return fight
