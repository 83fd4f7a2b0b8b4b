"""A ranking of cards, in sentences."""

from collections.abc import Sequence

from braziers.lab.questions.card_values.findings import PairValue, Ranking
from braziers.lab.variants.verdicts import NO_ROOM, Verdict
from braziers.sim.caveats import Caveat
from braziers.sim.run import caveats_of
from braziers.stats.estimate import in_percent, reach
from braziers.stats.wording import bound, in_words, is_stated, listed, size_of

WORTH_CANNOT_SHOW = Caveat(
    NO_ROOM,
    "So near 0 or 100% a card's worth can hardly show: try an enemy that is more of a match.",
)


def title(ranking: Ranking) -> str:
    return f"{ranking.bases[0].design.name}: what each card adds"


def sentence(ranking: Ranking) -> str:
    rates = [f"{run.bot} wins {in_percent(run.win_rate)}" for run in ranking.bases]
    said = [f"With no card added, {listed(rates)}.", on_worths(ranking)]
    if not ranking.names(Verdict.ROUGH):
        said.append(on_verdicts(ranking))
    if pairs := [each for each in ranking.pairs if each.verdict is not Verdict.ROUGH]:
        said.append(on_pairs(pairs))
    return " ".join(said)


def caveats(ranking: Ranking) -> tuple[Caveat, ...]:
    of_runs = caveats_of(*ranking.bases)
    return of_runs if ranking.has_room else (WORTH_CANNOT_SHOW, *of_runs)


def on_worths(ranking: Ranking) -> str:
    bot, cards = ranking.bases[0].bot, ranking.cards
    best, worst = cards[0], cards[-1]
    if len(cards) == 1:
        casual = f", and {in_words(best.casual, 'points')} to casual" if best.casual else ""
        return f"{best.card} is worth {in_words(best.worth, 'points')} to {bot}{casual}."
    if not any(is_stated(each.worth) for each in cards):
        within = bound(max((each.worth for each in cards), key=reach), "points")
        return f"No card clearly changes that for {bot}: all are within {within} points."
    return (
        f"To {bot}, the cards are worth from {in_words(best.worth, 'points')} for {best.card} "
        f"down to {in_words(worst.worth, 'points')} for {worst.card}."
    )


def on_verdicts(ranking: Ranking) -> str:
    said, lacking = [], []
    if must_haves := ranking.names(Verdict.MUST_HAVE):
        are = "is a must-have" if len(must_haves) == 1 else "are must-haves"
        said.append(f"{listed(must_haves)} {are}.")
    else:
        lacking.append("a must-have")
    if traps := ranking.names(Verdict.TRAP):
        are = "is a trap: it helps" if len(traps) == 1 else "are traps: they help"
        said.append(f"{listed(traps)} {are} {ranking.bases[0].bot}, but casual less, if at all.")
    elif ranking.can_show_traps:
        lacking.append("a trap")
    if lacking:
        said.append(f"No card is clearly {' or '.join(lacking)}.")
    return " ".join(said)


def on_pairs(pairs: Sequence[PairValue]) -> str:
    """Of those that clearly differ, the highest and the lowest synergy are named."""
    clear = [each for each in pairs if each.verdict is not Verdict.UNCLEAR]
    if not clear:
        within = bound(max((each.synergy for each in pairs), key=reach), "points")
        if len(pairs) == 1:
            subject = f"{listed(pairs[0].pair)} are not"
        else:
            subject = f"None of {len(pairs)} pairs is"
        return (
            f"{subject} clearly worth more or less together than apart: any difference is within "
            f"{within} points."
        )
    said = []
    for each in dict.fromkeys([clear[0], clear[-1]]):
        size = size_of(each.synergy, "points", "points", "more together", "less together")
        said.append(f"{listed(each.pair)} are worth {size} than apart.")
    if rest := len(clear) - len(said):
        said.append(f"The pairs' table has {rest} more that clearly differ.")
    return " ".join(said)
