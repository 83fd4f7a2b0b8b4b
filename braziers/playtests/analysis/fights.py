"""What the analysis keeps of one fight. A whole game is too large to keep a thousand of."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from braziers.advice.ratings import flattened
from braziers.compiler.legal_moves import pack
from braziers.compiler.records import Integers
from braziers.core.dice import next_roll
from braziers.core.fight import Fight
from braziers.core.moves import Action
from braziers.errors import IllegalMove, UnknownMove
from braziers.play.game import timeline_of
from braziers.play.history import MoveRecord, Step
from braziers.play.played import Played
from braziers.play.referee import Referee
from braziers.play.replay import Replay, played_of
from braziers.schema.moves import Argument
from braziers.schema.position import Outcome, outcome_of

UNNAMED = "(unnamed)"
"""Whoever played the replays that do not say. They count as one player, since they may be."""


class Deed(NamedTuple):
    """A move that was made, or made and taken back."""

    at: int
    """The moves that had been made before it."""
    turn: int
    words: str
    kind: str
    """Its verb, with any card or new move that it names: "place Gale"."""
    rolls: bool = False


@dataclass
class PlayedFight:
    where: str
    replay: Replay
    played: Played | None
    player: str
    outcome: Outcome | None
    turns: int
    hp: tuple[int, int]
    """The player's and the enemy's, at the end."""
    notes: dict[int, str]
    deeds: list[Deed]
    undone: list[Deed]
    moves: list[int]
    """Packed."""
    positions: list[Integers]
    """The one before each move."""
    number: int = 0
    design: str = ""
    """Its design's label."""

    @property
    def is_puzzle(self) -> bool:
        return self.replay._puzzle is not None

    @property
    def counts(self) -> bool:
        """Whether it says how the design's fights go: it began at the deal, and it ended."""
        return self.outcome is not None and not self.is_puzzle

    @property
    def has_own_dice(self) -> bool:
        """Whether its seed alone gave all its luck."""
        return not (self.is_puzzle or self.replay._stored.fresh_dice)

    @property
    def won(self) -> bool:
        return self.outcome == Outcome.WON

    @property
    def rating(self) -> int | None:
        return self.played.rating if self.played else None

    @property
    def seconds(self) -> list[float | None]:
        return list(self.played.seconds) if self.played else [None] * len(self.moves)

    def add_notes(self, notes: Mapping[int, str]) -> None:
        """Those of another copy of this fight."""
        for at, note in notes.items():
            if note not in self.notes.get(at, ""):
                self.notes[at] = "\n\n".join(filter(None, [self.notes.get(at), note]))


def deed(referee: Referee, fight: Fight, at: int, action: Action) -> Deed:
    form = referee.notation.forms[action.verb]
    names = [
        referee.notation.write_argument(kind, value)
        for kind, value in zip(form.arguments[:1], action[1:], strict=False)
        if kind in (Argument.CARD, Argument.RULE)
    ]
    kind = " ".join([form.word, *names])
    return Deed(at, fight.turn, referee.in_words(fight, action), kind, form.rolls)


def undone_deed(referee: Referee, fight: Fight, at: int, move: str) -> Deed:
    with suppress(UnknownMove):
        return deed(referee, fight, at, referee.notation.read(move))
    return Deed(at, fight.turn, "An unknown move", "unknown")


def walk(replay: Replay, referee: Referee) -> Iterator[tuple[Fight, Action | None]]:
    """Each position, with the move made there. It holds only until the next is taken.

    A game would spend most of its time on the log and on copies. So one is played only for luck
    that is not the seed's, or to say where a replay diverges.
    """
    stored = replay._stored
    if replay._puzzle or stored.fresh_dice:
        steps = timeline_of(replay.game()).steps
        actions = [step.action for step in steps[1:]]
        yield from zip_longest((step.fight for step in steps), actions)
        return
    fight, record = referee.opening(replay.seed), MoveRecord(referee, 0)
    for check, move in zip_longest(stored.checks, stored.moves):
        if Step(None, fight, record).check != check:
            replay.game()
        try:
            action = None if move is None else referee.allowed(fight, move)
        except (IllegalMove, UnknownMove):
            replay.game()
            raise
        yield fight, action
        if action:
            referee.ruleset.play(fight, action, next_roll(fight))


def played_fight(where: str, replay: Replay) -> PlayedFight:
    """Raises `ReplayDiverged` unless it plays back as it was saved."""
    referee, played = Referee(replay.design), played_of(replay)
    taken_back: dict[int, list[str]] = {}
    for undo in played.undos if played else ():
        taken_back.setdefault(undo.at, []).append(undo.move)
    deeds, undone, moves, positions = [], [], [], []
    for at, (fight, action) in enumerate(walk(replay, referee)):
        undone += [undone_deed(referee, fight, at, move) for move in taken_back.get(at, ())]
        if action:
            deeds.append(deed(referee, fight, at, action))
            moves.append(pack(action))
            positions.append(flattened(referee.ruleset.name, fight))
    player = played.player if played else UNNAMED
    end = outcome_of(fight), fight.turn, (fight.player.hp, fight.enemy.hp)
    return PlayedFight(
        where, replay, played, player, *end, replay.notes, deeds, undone, moves, positions
    )
