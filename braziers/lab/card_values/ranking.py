"""`card_values`: what each card of a pool is worth when it is added to a deck."""

import threading
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import comb
from typing import Any, TypeAlias

import polars as pl

from braziers.bots.bot import CASUAL_SKILL, Bot, BotLike, as_bot, forbidden_bits
from braziers.checks import bounded
from braziers.design import Design, load
from braziers.errors import BraziersError, DesignError, raised_as
from braziers.files import PathLike
from braziers.lab.card_values.pairs import MOST_PAIRS, Pair, likely_pairs, pairs_in
from braziers.lab.card_values.pool import Pool, PoolLike, pool_for
from braziers.lab.card_values.verdicts import (
    Synergy,
    Value,
    has_room,
    of_the_pairs,
    of_the_ranking,
    of_the_verdicts,
    verdict_on,
)
from braziers.lab.contrasts import Wins, contrast, wins_of
from braziers.lab.result import Headline, Question, Result, table_data, with_caveats
from braziers.lab.trials import Trials
from braziers.limits import MAX_CARDS, MAX_SEED
from braziers.sim.job import Lesson
from braziers.sim.run import Run
from braziers.stats.estimate import Estimate, in_percent
from braziers.stats.intervals import z_for
from braziers.stats.wording import listed

FIGHTS = 8_000
MOST_FIGHTS = 1_000_000
DECKS_A_TRAINING = 10
"""The shared training is of the usual length for each so many decks."""
NO_ROOM = "So near 0 or 100% a card's worth can hardly show: try an enemy that is more of a match."
ENDS = ("", "_low", "_high")
COLUMNS = {
    **dict.fromkeys(["card", "verdict"], pl.String),
    **dict.fromkeys(["worth", "low", "high", "casual", "casual_low", "casual_high"], pl.Float64),
}
PAIR_COLUMNS = {
    **dict.fromkeys(["first", "second", "verdict"], pl.String),
    **dict.fromkeys(["synergy", "low", "high"], pl.Float64),
    **dict.fromkeys((name + end for name in ("together", "apart") for end in ENDS), pl.Float64),
}

Added: TypeAlias = tuple[str, ...]


class CardValues(Result):
    """A pool of cards, best first. All the intervals of `table` and `pairs` hold together."""

    def __init__(
        self,
        question: Question,
        bases: Sequence[Run],
        values: Sequence[Value],
        synergies: Sequence[Synergy],
    ) -> None:
        self.question, bot = question, str(question.bot)
        self.title = f"{question.designs[0].name}: what each card adds"
        values = sorted(values, key=lambda each: -each.worth.value)
        synergies = sorted(synergies, key=lambda each: -each.synergy.value)
        rates = [run.win_rate.value for run in bases]
        verdicts = {each.card: verdict_on(each, rates) for each in values}
        self.must_haves = tuple(card for card, said in verdicts.items() if said == "must-have")
        self.traps = tuple(card for card, said in verdicts.items() if said == "trap")
        self.table = pl.DataFrame(
            [
                (card, verdicts[card], *worth, *(casual or [None] * 3))
                for card, worth, casual, _ in values
            ],
            COLUMNS,
            orient="row",
        )
        self.pairs = pl.DataFrame(
            [(*it.pair, it.verdict, *it.synergy, *it.together, *it.apart) for it in synergies],
            PAIR_COLUMNS,
            orient="row",
        )
        """For each pair, how much more it is worth together than apart."""
        self.headlines = (
            *(Headline(f"Worth of {each.card}", "points", each.worth) for each in values),
            *(
                Headline(f"Worth of {it.card} to casual", "points", it.casual)
                for it in values
                if it.casual
            ),
            *(Headline(f"Synergy of {listed(it.pair)}", "points", it.synergy) for it in synergies),
        )
        first, *others = (f"{run.bot} wins {in_percent(run.win_rate)}" for run in bases)
        said = [
            f"With no card added, {listed([first, *others])}.",
            of_the_ranking(values, bot),
            of_the_verdicts(self.must_haves, self.traps if others else None, bot),
            of_the_pairs(synergies),
            NO_ROOM * (not all(map(has_room, rates))),
        ]
        self.sentence = with_caveats(" ".join(filter(None, said)), *bases)

    def _chart_data(self) -> dict[str, Any]:
        return {"panels": {"tables": {"pairs": table_data(self.pairs)}}}


def players_with(bot: Bot) -> list[Bot]:
    """A casual player is asked beside any taught bot of more skill."""
    if not bot._is_taught or (bot.skill is not None and bot.skill <= CASUAL_SKILL):
        return [bot]
    return [bot, Bot("casual", budget=None if bot.skill is None else bot.budget, forbid=bot.forbid)]


@dataclass
class Additions:
    """The runs of one design with cards of a pool added. `z` allows for all their comparisons."""

    trials: Trials
    design: Design
    pool: Pool
    copies: int
    z: float

    def gains(self, bot: Bot, seed: int, added: Sequence[Added]) -> tuple[Run, dict[Added, Wins]]:
        """The run with nothing added, and each deck's wins less those. One training serves all."""
        decks = [self.pool.added(self.design, names, self.copies) for names in [(), *added]]
        lesson = Lesson(tuple(decks), max(1, len(decks) / DECKS_A_TRAINING))
        runs = (self.trials.run(each, bot, table=True, seed=seed, lesson=lesson) for each in decks)
        before = wins_of(base := next(runs))
        return base, {names: wins_of(run) - before for names, run in zip(added, runs, strict=True)}

    def estimate(self, wins: Wins, most: float = 1.0) -> Estimate:
        """A change in a win rate is 1 at `most` either way, and a gap between two changes is 2."""
        value, low, high = contrast(wins, self.z, self.trials.bot._is_taught)
        return Estimate(value, max(-most, low), min(most, high))

    def values(self, players: Sequence[Bot]) -> tuple[list[Run], list[Value]]:
        added = [(name,) for name in self.pool.names]
        found = [self.gains(player, self.trials.seed, added) for player in players]
        values = []
        for each in added:
            own, *casual = (gains[each] for _, gains in found)
            gaps = (self.estimate(own - theirs, 2.0) for theirs in casual)
            values.append(Value(*each, *map(self.estimate, [own, *casual]), *gaps))
        return [base for base, _ in found], values

    def synergies(self, pairs: Sequence[Pair]) -> Iterator[Synergy]:
        """On fresh fights, since the pairs may have been chosen for their luck in the others."""
        if pairs:
            alone = dict.fromkeys((name,) for pair in pairs for name in pair)
            seed = (self.trials.seed + 1) % (MAX_SEED + 1)
            _, gains = self.gains(self.trials.bot, seed, [*alone, *pairs])
            for pair in pairs:
                together, apart = gains[pair], gains[pair[:1]] + gains[pair[1:]]
                sums = (self.estimate(wins, 2.0) for wins in (apart, together - apart))
                yield Synergy(pair, self.estimate(together), *sums)


def card_values(
    design: Design | PathLike,
    pool: PoolLike = None,
    *,
    copies: int = 1,
    pairs: Iterable[Pair] | None = None,
    bot: BotLike | None = None,
    fights: int = FIGHTS,
    seed: int | None = None,
    threads: int | None = None,
    client: Any = None,
    progress: bool = True,
    stop: threading.Event | None = None,
) -> CardValues:
    """Add `copies` of each card of a pool to the design's deck, and see how the win rate changes.

    The pool is a list of cards or their names, a design, a card table or an expansion. With none,
    it is the design's own cards. The learner and the casual player are both asked.
    Up to ten `pairs` of names are then tried together, on fresh fights. With none given, likely
    ones are chosen, and `pairs=[]` tries none.
    """
    design, count = load(design), bounded("copies", copies, MAX_CARDS, 1)
    players = players_with(as_bot("learner" if bot is None else bot))
    trials = Trials(
        players[0], bounded("fights", fights, MOST_FIGHTS, 1), seed, threads, client, progress, stop
    )
    forbidden_bits(trials.bot, design)
    with raised_as(DesignError, "pool: "):
        cards = pool_for(design, pool)
        for name in cards.names:
            cards.added(design, [name], count)
    size = len(cards.names)
    with raised_as(BraziersError, "pairs: "):
        chosen = None if pairs is None else pairs_in(pairs, cards)
        tried = min(MOST_PAIRS, comb(size, 2)) if chosen is None else len(chosen)
        if tried and sum(each.copies for each in design.cards) + 2 * count > MAX_CARDS:
            raise BraziersError(
                f"a pair would take the deck past {MAX_CARDS} cards. Pass pairs=[]."
            )
    additions = Additions(
        trials, design, cards, count, z_for(size * (2 * len(players) - 1) + tried)
    )
    runs = len(players) * (1 + size) + (tried and 1 + min(size, 2 * tried) + tried)
    with trials.plan(runs * trials.fights):
        bases, values = additions.values(players)
        if chosen is None:
            chosen = likely_pairs(design, cards, {each.card: each.worth.value for each in values})
        synergies = [*additions.synergies(chosen)]
    arguments = {
        "pool": cards.model_dump(mode="json"),
        "copies": count,
        "pairs": [*map(list, chosen)],
    }
    return CardValues(trials.question("card_values", design, **arguments), bases, values, synergies)
