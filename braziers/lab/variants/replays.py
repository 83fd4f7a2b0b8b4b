"""Find text that runs and changes nothing, by making a run's own moves again without it.

A bot that is given other text plays other fights, even if that text does nothing. So here the moves
are kept, and each fight is compared with itself after every move.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from braziers.core.dice import NO_ROLL, next_roll
from braziers.core.fight import Fight
from braziers.core.program import NO_SENTENCE
from braziers.core.text_events import Modified
from braziers.core.words import Event
from braziers.errors import BraziersError
from braziers.lab.variants.changes import Removal, without_each_sentence
from braziers.play.game import timeline_of
from braziers.play.notation import Move
from braziers.play.referee import Referee, Watcher
from braziers.sim.run import Run

SAMPLE = 200
"""How many of a run's fights are looked at."""
FEWEST, MOST = 20, 100
"""How many fights in which a sentence ran must be the same without it, and how many are tried."""


class Inert(NamedTuple):
    """A sentence that ran, and changed no fight."""

    removal: Removal
    fights: int
    """How many fights in which it ran were played again without it."""

    @property
    def label(self) -> str:
        return f"{self.removal.variant.name}, sentence {self.removal.numbers[0]}"


class Position(NamedTuple):
    """What must be the same. Block or a status matters only once it changes one of these."""

    player_hp: int
    enemy_hp: int
    legal_moves: list[Move]


class Played(NamedTuple):
    seed: int
    moves: Sequence[Move]
    positions: list[Position]
    ran: set[tuple[int, int]]
    """The source and the number of each sentence that ran."""


def positions_in(
    referee: Referee, seed: int, moves: Sequence[Move], watcher: Watcher | None = None
) -> Iterator[Position]:
    """The position before each move, and the last one. Stop asking once a move is not legal."""

    def position(fight: Fight) -> Position:
        return Position(fight.player.hp, fight.enemy.hp, sorted(referee.legal_moves(fight)))

    fight = referee.opening(seed, watcher)
    for move in moves:
        yield position(fight)
        action = referee.notation.read(move)
        roll = next_roll(fight) if referee.rolls(action) else NO_ROLL
        fight = referee.after(fight, action, roll, watcher)
    yield position(fight)


def fight_of(run: Run, index: int) -> Played:
    game, ran = run.game(index), set[tuple[int, int]]()

    def hear(event: Event, fight: Fight) -> None:
        is_idle_modifier = isinstance(event, Modified) and event.change == 0
        if fight.running != NO_SENTENCE and not is_idle_modifier:
            sentence = fight.content.program.sentences[fight.running]
            ran.add((sentence.source, sentence.number))

    positions = list(positions_in(timeline_of(game).referee, game.seed, game.moves, hear))
    return Played(game.seed, game.moves, positions, ran)


def is_the_same(played: Played, referee: Referee) -> bool:
    again = positions_in(referee, played.seed, played.moves)
    return all(one == other for one, other in zip(played.positions, again, strict=True))


def inert_text(run: Run) -> tuple[Inert, ...]:
    """Most sentences change the first fight that they run in, so few fights are played."""
    played = cache(lambda index: fight_of(run, index))
    sample = range(min(SAMPLE, run.fights))
    common = run.sentences.filter(run.sentences["per_fight"] * len(sample) >= FEWEST)
    runs_often = set(common["name", "sentence"].rows())

    def tested(removal: Removal) -> Iterator[Inert]:
        sentences = {(removal.source, number) for number in removal.numbers}
        ran_in = (fight for fight in map(played, sample) if fight.ran & sentences)
        referee, count = Referee(removal.variant.design), 0
        for fight in islice(ran_in, MOST):
            if not is_the_same(fight, referee):
                return
            count += 1
        if count >= FEWEST:
            yield Inert(removal, count)

    try:
        return tuple(
            inert
            for removal in without_each_sentence(run.design)
            if any((removal.variant.name, number) in runs_often for number in removal.numbers)
            for inert in tested(removal)
        )
    except BraziersError:  # A bot with randomness of its own cannot show its fights again.
        return ()
