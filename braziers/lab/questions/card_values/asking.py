"""`card_values`: what each card of a pool is worth when it is added to a deck."""

from collections.abc import Iterable, Sequence
from itertools import product
from math import comb
from typing import Any, TypeAlias, Unpack

import polars as pl

from braziers.bots.bot import (
    CASUAL_SKILL,
    Bot,
    BotLike,
    as_bot,
    forbidden_bits,
    is_learning_bot,
    with_same_training,
)
from braziers.checks import bounded
from braziers.design import Design, load
from braziers.errors import BraziersError, DesignError, raised_as
from braziers.files import PathLike
from braziers.lab.measures.contrasts import Wins, contrast, wins_of
from braziers.lab.questions.card_values.pairs import MOST_PAIRS, Pair, likely_pairs, pairs_in
from braziers.lab.questions.card_values.pool import Pool, PoolLike, pool_for
from braziers.lab.questions.card_values.verdicts import (
    Synergy,
    Value,
    has_room,
    of_the_pairs,
    of_the_ranking,
    of_the_verdicts,
    verdict_on,
)
from braziers.lab.result import Headline, Question, Result, table_data
from braziers.lab.trials import Trial, Trials
from braziers.limits import MAX_CARDS
from braziers.sim.options import OptionKeywords, options_for
from braziers.sim.run import Run, caveats_of
from braziers.stats.estimate import Estimate, Z, in_percent
from braziers.stats.intervals import z_for
from braziers.stats.wording import listed

FIGHTS = 8_000
MOST_FIGHTS = 1_000_000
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
        ]
        if not any(each.worth.is_rough for each in values):
            said.append(of_the_verdicts(self.must_haves, self.traps if others else None, bot))
        said.append(of_the_pairs([each for each in synergies if not each.synergy.is_rough]))
        if not all(map(has_room, rates)):
            said.append(NO_ROOM)
        self._words = " ".join(filter(None, said))
        self.caveats = caveats_of(*bases)

    def _chart_data(self) -> dict[str, Any]:
        return {"panels": {"tables": {"pairs": table_data(self.pairs)}}}


def players_with(bot: Bot) -> list[Bot]:
    """A casual player is asked beside any trained bot of more skill."""
    if not is_learning_bot(bot) or (bot.skill is not None and bot.skill <= CASUAL_SKILL):
        return [bot]
    return [bot, with_same_training(bot, "casual")]


class Additions:
    """The runs of one design with cards of a pool added, and what has been found of them."""

    def __init__(self, trials: Trials, design: Design, pool: Pool, copies: int) -> None:
        self.trials, self.design, self.pool, self.copies = trials, design, pool, copies
        self.players = players_with(trials.bot)
        self.bases: dict[Bot, Run] = {}
        self.gains: dict[tuple[Added, Bot], Wins] = {}
        """Each deck's wins, less those with nothing added."""
        self.values: dict[str, Value] = {}
        self.synergies: dict[Added, Synergy] = {}
        self.z = Z

    def trial(self, added: Added, bot: Bot) -> Trial:
        deck = self.pool.added(self.design, added, self.copies)
        return Trial(deck, bot, self.trials.fights, table=True)

    def likely_pairs(self) -> list[Pair]:
        """From other dice, so that no pair is chosen for the luck of the fights that test it."""
        self.trials.progress.expect(sum(self.trials.work(self.plan([]).values())), "Choosing pairs")
        runs = {
            name: self.trials.rough(self.trial((name,), self.trials.bot))
            for name in self.pool.names
        }
        worths = {name: run.win_rate.value for name, run in runs.items()}
        return likely_pairs(self.design, self.pool, worths)

    def plan(self, pairs: Sequence[Pair]) -> dict[tuple[Added, Bot], Trial]:
        """Each run comes after those that it is measured against."""
        singles: list[Added] = [(), *((name,) for name in self.pool.names)]
        runs = [*product(singles, self.players), *product(pairs, self.players[:1])]
        return {key: self.trial(*key) for key in runs}

    def take(self, key: tuple[Added, Bot], run: Run) -> None:
        added, bot = key
        if not added:
            self.bases[bot] = run
            return
        self.gains[key] = wins_of(run) - wins_of(self.bases[bot])
        if len(added) == 2:
            together = self.gains[key]
            apart = self.gains[added[:1], bot] + self.gains[added[1:], bot]
            sums = (self.estimate(wins, run, 2.0) for wins in (apart, together - apart))
            pair = added[0], added[1]
            self.synergies[added] = Synergy(pair, self.estimate(together, run), *sums)
        elif bot == self.players[-1]:
            own, *casual = (self.gains[added, player] for player in self.players)
            worths = [self.estimate(wins, run) for wins in (own, *casual)]
            # In a rough look, the expert plays fewer fights than the casual player.
            gaps = [self.estimate(own - theirs[: len(own)], run, 2.0) for theirs in casual]
            self.values[added[0]] = Value(added[0], *worths, *gaps)

    def estimate(self, wins: Wins, run: Run, most: float = 1.0) -> Estimate:
        """A change in a win rate is 1 at `most` either way, and a gap between two changes is 2."""
        value, low, high = found = contrast(wins, self.z, run)
        return found if run.is_rough else Estimate(value, max(-most, low), min(most, high))

    def answer(self, pairs: Sequence[Pair] | None) -> CardValues:
        self.trials.check_room(self.trial((), self.trials.bot), len(self.players) + 1)
        if pairs is None:
            pairs = self.likely_pairs() if len(self.pool.names) > 1 else []
        self.z = z_for(len(self.pool.names) * (2 * len(self.players) - 1) + len(pairs))
        arguments = {
            "pool": self.pool.model_dump(mode="json"),
            "copies": self.copies,
            "pairs": [*map(list, pairs)],
        }
        question = self.trials.question("card_values", self.design, **arguments)

        def so_far() -> CardValues:
            values, synergies = [*self.values.values()], [*self.synergies.values()]
            return CardValues(question, [*self.bases.values()], values, synergies)

        self.trials.refine(self.plan(pairs), self.take, so_far)
        return so_far()


def card_values(
    design: Design | PathLike,
    pool: PoolLike = None,
    *,
    copies: int = 1,
    pairs: Iterable[Pair] | None = None,
    bot: BotLike | None = None,
    fights: int = FIGHTS,
    seed: int | None = None,
    **options: Unpack[OptionKeywords],
) -> CardValues:
    """Add `copies` of each card of a pool to the design's deck, and see how the win rate changes.

    The pool is a list of cards or their names, a design, a card table or an expansion. With none,
    it is the design's own cards. The learner and the casual player are both asked.
    Up to ten `pairs` of names are then tried together. With none given, likely ones are chosen
    by a rough look on other dice, and `pairs=[]` tries none.
    """
    design, count = load(design), bounded("copies", copies, MAX_CARDS, 1)
    fights = bounded("fights", fights, MOST_FIGHTS, 1)
    trials = Trials(as_bot(bot), fights, seed, options_for(card_values, options))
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
    return trials.answer(lambda: Additions(trials, design, cards, count).answer(chosen))
