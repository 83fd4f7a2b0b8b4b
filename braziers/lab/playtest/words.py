"""A playtest's title, sentence and headlines."""

from collections.abc import Mapping, Sequence
from math import isfinite
from typing import TypeAlias

from braziers.core.words import counted
from braziers.lab.playtest.fights import UNNAMED
from braziers.lab.playtest.outcomes import LENGTH, MEASURES, RATING, WINS, Gap, own_win_rate
from braziers.lab.playtest.reading import Pile
from braziers.lab.playtest.study import Study
from braziers.lab.result import Headline
from braziers.play.played import BEST_RATING
from braziers.sim.run import caveats
from braziers.stats.estimate import Estimate, in_percent
from braziers.stats.intervals import is_detected
from braziers.stats.wording import figure, listed, size_of

Found: TypeAlias = Mapping[str, Sequence[Estimate | None]]
"""By design, an estimate for each of `MEASURES`."""
MOST_SAID = 3
"""Designs or files, in a sentence."""
DIRECTIONS = {
    WINS: ("wins come", "points", "more often", "less often"),
    LENGTH: ("fights last", "turns", "longer", "less"),
    RATING: ("ratings are", "", "higher", "lower"),
}


def ranged(estimate: Estimate, places: int, noun: str = "") -> str:
    """As in "7.5 turns (6.9 to 8.1)". An endless interval is left out."""
    value, low, high = (figure(each, places) for each in estimate)
    interval = f"({low} to {high})" if isfinite(estimate.margin) else ""
    return " ".join(filter(None, [value, noun, interval]))


def title(pile: Pile) -> str:
    labels = [*pile.designs]
    names = listed(labels) if len(labels) <= 2 else counted(len(labels), "design")
    return f"Playtest of {names}"


def on_design(estimates: Sequence[Estimate | None], who: str) -> str:
    wins, turns, rating = estimates
    said = ["no fight was played to its end from the deal"]
    if wins and turns:
        said = [f"{who} won {in_percent(wins)}, in {ranged(turns, 1, 'turns')}"]
    if rating:
        said.append(f"the rating is {ranged(rating, 1, f'of {BEST_RATING}')}")
    return ", and ".join(said)


def on_difference(labels: Sequence[str], gaps: Sequence[Gap]) -> str:
    if not gaps:
        return "No player finished both, so the two cannot be set against each other."
    said = [
        f"{subject} {size_of(gap.estimate, unit, noun, more, less).replace('  ', ' ')}"
        for gap in gaps
        for subject, noun, more, less in [DIRECTIONS[gap.measure]]
        for unit in [gap.measure.unit]
        if is_detected(gap.estimate)
    ]
    players = counted(max(gap.players for gap in gaps), "player")
    if not said:
        return f"With {players} on both, there is no detectable difference between them."
    return f"Player for player, on {labels[1]} {listed(said)}."


def on_one_player(pile: Pile) -> str:
    """One player's own interval, which is narrower than that for people like them."""
    fights = [fight for fight in pile.fights if fight.counts]
    if len(pile.by_player()) > 1 or not (own := own_win_rate(fights)):
        return ""
    said = "One player says little of others"
    if len(fights) == 1 or len(pile.designs) > 1:
        return f"{said}."
    return f"{said}: for this one alone, the win rate is {in_percent(own)}."


def on_skipped(pile: Pile) -> str:
    files = [*dict.fromkeys(each.file for each in pile.skipped)]
    return (
        f"Passed over: {listed([f'“{each}”' for each in files], MOST_SAID + 1)}." if files else ""
    )


def sentence(pile: Pile, study: Study, found: Found, gaps: Sequence[Gap]) -> str:
    players, labels = [*pile.by_player()], [*pile.designs]
    who = counted(len(players), "player")
    if players == [UNNAMED]:
        who = "an unnamed player"
    said = [f"{counted(len(pile.fights), 'fight')} by {who}."]
    most = sorted(labels, key=lambda label: -len(pile.on(label)))[:MOST_SAID]
    for label in (each for each in labels if each in most):
        said.append(f"On {label} {on_design(found[label], 'they')}.")
    if len(labels) > MOST_SAID:
        said.append(f"They played {counted(len(labels) - MOST_SAID, 'other design')} too.")
    if len(labels) == 2:
        said.append(on_difference(labels, gaps))
    said.append(on_one_player(pile))
    if study.skill:
        said.append(f"They choose like the learner at skill {ranged(study.skill, 2)}.")
    return " ".join(filter(None, [*said, on_skipped(pile)]))


def headlines(study: Study, found: Found, gaps: Sequence[Gap]) -> tuple[Headline, ...]:
    def named(words: str, label: str) -> str:
        return words if len(found) == 1 else f"{words} on {label}"

    between = " − ".join([*found][::-1])
    return (
        *(
            Headline(named(measure.title, label), measure.unit, estimate)
            for label, estimates in found.items()
            for measure, estimate in zip(MEASURES, estimates, strict=True)
            if estimate
        ),
        *(
            Headline(f"{each.title}, {between}", "points" if each is WINS else "number", estimate)
            for each, _, estimate in gaps
        ),
        *([Headline("Skill", "number", study.skill)] if study.skill else []),
    )


def cautions(pile: Pile, study: Study) -> list[str]:
    """What the figures leave out, and what may have bent them."""
    puzzles = sum(fight.is_puzzle for fight in pile.fights)
    unfinished = sum(not (fight.outcome or fight.is_puzzle) for fight in pile.fights)
    peeked = sum(any(deed.rolls for deed in fight.undone) for fight in pile.fights)
    unnamed = len(pile.by_player().get(UNNAMED, ()))
    counts = {
        "Left out of win rates and lengths: {}, which may have been given up as lost.": (
            unfinished,
            "unfinished fight",
        ),
        "Left out of win rates, lengths and skill: {}.": (puzzles, "puzzle"),
        "In {}, a player saw a roll and took it back.": (peeked, "fight"),
        "Counted as one player's: {} with no name.": (unnamed, "replay"),
        "Counted once: {} of other fights.": (pile.duplicates, "duplicate"),
    }
    said = [words.format(counted(*count)) for words, count in counts.items() if count[0]]
    return [*said, *filter(None, [caveats(*(each.learner for each in study.yardsticks.values()))])]
