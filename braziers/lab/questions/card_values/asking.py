"""`card_values`: what each card of a pool is worth when it is added to a deck."""

from collections.abc import Iterable, Sequence
from math import comb
from typing import Unpack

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
from braziers.lab.questions.card_values.findings import (
    CardValue,
    PairValue,
    Ranking,
    card_value,
    pair_value,
)
from braziers.lab.questions.card_values.pairs import MOST_PAIRS, Pair, likely_pairs, pairs_in
from braziers.lab.questions.card_values.pool import Pool, PoolLike, pool_for
from braziers.lab.questions.card_values.result import CardValues
from braziers.lab.trials import Trials
from braziers.lab.variants.changes import Changed, Variant
from braziers.lab.variants.effects import Baseline, Effect, Test
from braziers.limits import MAX_CARDS
from braziers.sim.options import OptionKeywords, options_for
from braziers.sim.run import Run
from braziers.stats.intervals import z_for
from braziers.stats.wording import listed

FIGHTS = 8_000
MOST_FIGHTS = 1_000_000


def players_with(bot: Bot) -> list[Bot]:
    """The casual player is asked too, if the bot is a trained one of more skill."""
    if not is_learning_bot(bot) or (bot.skill is not None and bot.skill <= CASUAL_SKILL):
        return [bot]
    return [bot, with_same_training(bot, "casual")]


class Additions:
    """Plays a design with each card of a pool added, and then with each of some pairs."""

    def __init__(self, trials: Trials, design: Design, pool: Pool, copies: int) -> None:
        self.trials, self.design, self.pool, self.copies = trials, design, pool, copies
        self.players = players_with(trials.bot)
        self.baseline = Baseline(trials, design, dict.fromkeys(self.players, trials.fights))
        self.singles = {name: self.adding([name]) for name in pool.names}
        self.single_tests = [
            Test(variant, bot) for variant in self.singles.values() for bot in self.players
        ]

    def adding(self, names: Sequence[str]) -> Variant:
        deck = self.pool.added(self.design, names, self.copies)
        return Variant(Changed.CARD, listed(names), deck)

    def choose_pairs(self) -> list[Pair]:
        """This uses other dice, so that no pair is chosen for luck in the fights that test it."""
        trials = self.trials
        plan = self.baseline.plan(self.single_tests)
        trials.progress.expect(sum(trials.work(plan.values())), "Choosing pairs")
        win_rates = {
            name: trials.rough(plan[Test(variant, trials.bot)]).win_rate.value
            for name, variant in self.singles.items()
        }
        return likely_pairs(self.design, self.pool, win_rates)

    def answer(self, pairs: Sequence[Pair] | None) -> CardValues:
        trials, players = self.trials, self.players
        trials.check_room(self.baseline.trial(trials.bot), len(players) + 1)
        if pairs is None:
            pairs = self.choose_pairs() if len(self.singles) > 1 else []
        question = trials.question(
            "card_values",
            self.design,
            pool=self.pool.model_dump(mode="json"),
            copies=self.copies,
            pairs=[list(pair) for pair in pairs],
        )
        intervals_per_card = 2 * len(players) - 1  # Each player's, and the gap between the two.
        z = z_for(len(self.singles) * intervals_per_card + len(pairs))
        pair_tests = {Test(self.adding(pair), trials.bot): pair for pair in pairs}
        effects: dict[tuple[str, Bot], Effect] = {}
        card_values: dict[str, CardValue] = {}
        pair_values: dict[Pair, PairValue] = {}

        def take(test: Test, effect: Effect, _run: Run) -> None:
            if pair := pair_tests.get(test):
                first, second = (effects[card, test.bot] for card in pair)
                pair_values[pair] = pair_value(pair, effect, first + second, z)
                return
            card = test.variant.name
            effects[card, test.bot] = effect
            if test.bot == players[-1]:
                card_values[card] = card_value(card, [effects[card, bot] for bot in players], z)

        def so_far() -> CardValues:
            bases = self.baseline.runs.values()
            ranking = Ranking.of(bases, card_values.values(), pair_values.values())
            return CardValues(question, ranking)

        self.baseline.measure([*self.single_tests, *pair_tests], take, so_far)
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
