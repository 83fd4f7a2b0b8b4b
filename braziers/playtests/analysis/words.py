"""A playtest's title, sentence and headlines."""

from collections.abc import Mapping, Sequence
from itertools import islice
from math import isfinite
from typing import TypeAlias

from braziers.core.words import counted
from braziers.design.diff import play_changes
from braziers.design.variant import differences
from braziers.lab.result import Headline
from braziers.play.played import BEST_RATING
from braziers.playtests.analysis.fights import UNNAMED
from braziers.playtests.analysis.outcomes import LENGTH, MEASURES, RATING, WINS, Gap, own_win_rate
from braziers.playtests.analysis.reading import Pile
from braziers.playtests.analysis.samples import SAMPLE_PLAYER
from braziers.playtests.analysis.study import Study
from braziers.sim.caveats import caveats_in_words
from braziers.sim.run import caveats_of
from braziers.stats.estimate import Estimate, Z, in_percent
from braziers.stats.intervals import agree, is_detected, z_for
from braziers.stats.wording import figure, listed, size_of

Found: TypeAlias = Mapping[str, Sequence[Estimate | None]]
"""By design, an estimate for each of `MEASURES`."""
MOST_SAID = 3
"""Designs or files, in a sentence."""
MOST_DESCRIBED = 8
DIRECTIONS = {
    WINS: ("wins come", "points", "more often", "less often"),
    LENGTH: ("fights take", "turns", "more", "fewer"),
    RATING: ("ratings are", "", "higher", "lower"),
}


def ranged(estimate: Estimate, places: int, noun: str = "", sign: str = "") -> str:
    """As in "7.5 turns (6.9 to 8.1)". An endless interval is left out."""
    value, low, high = (figure(each, places, sign) for each in estimate)
    interval = f"({low} to {high})" if isfinite(estimate.margin) else ""
    return " ".join(filter(None, [value, noun, interval]))


def is_sample(pile: Pile) -> bool:
    return all(player.startswith(SAMPLE_PLAYER) for player in pile.by_player())


def title(pile: Pile) -> str:
    labels = [*pile.designs]
    names = listed(labels) if len(labels) <= 2 else counted(len(labels), "design")
    return f"{'Sample fights by bots' if is_sample(pile) else 'Playtest'}: {names}"


def variations(pile: Pile) -> list[str]:
    """Of two designs, the second is set against the first: both may be far from the default."""
    said = {
        label: ("the default", differences(design))
        for label, design in islice(pile.designs.items(), MOST_DESCRIBED)
    }
    if len(pile.designs) == 2:
        (first, a), (second, b) = pile.designs.items()
        if a.ruleset == b.ruleset:
            said[second] = first, play_changes(a, b)
    return [f"{label} differs from {of}: {by.summary}" for label, (of, by) in said.items() if by]


def on_design(estimates: Sequence[Estimate | None]) -> str:
    wins, turns, rating = estimates
    said = ["they played no whole fight"]
    if wins and turns:
        said = [f"they won {in_percent(wins)}", f"fights took {ranged(turns, 1, 'turns')}"]
    if rating:
        said.append(f"they rated it {ranged(rating, 1, f'of {BEST_RATING}')}")
    return ", and ".join(filter(None, [", ".join(said[:-1]), said[-1]]))


def on_difference(gaps: Sequence[Gap], designs: int) -> str:
    said = [
        f"{subject} {size_of(gap.estimate, unit, noun, more, less).replace('  ', ' ')}"
        for gap in gaps
        for subject, noun, more, less in [DIRECTIONS[gap.measure]]
        for unit in [gap.unit]
        if is_detected(gap.estimate)
    ]
    first, second, *_ = gaps[0]
    if not said and all(gap.players == 1 for gap in gaps):
        return f"One player is too few to tell {first} from {second}."
    if not said:
        between = f" between {first} and {second}" * (designs > 2)
        return f"Player for player, there is no detectable difference{between}."
    return f"Player for player, on {second} {listed(said)} than on {first}."


def on_one_player(pile: Pile) -> str:
    """One player's own interval, which is narrower than that for people like them."""
    fights = [fight for fight in pile.fights if fight.counts]
    if len(pile.by_player()) > 1 or not (own := own_win_rate(fights)):
        return ""
    said = "One player says little of others"
    if len(fights) == 1 or len(pile.designs) > 1:
        return f"{said}."
    return f"{said}: for this one alone, the win rate is {in_percent(own)}."


def unfinished_in(pile: Pile) -> int:
    return sum(not (fight.outcome or fight.is_puzzle) for fight in pile.fights)


def on_skipped(pile: Pile) -> str:
    used = {fight.where.rpartition(", fight ")[0] for fight in pile.fights}
    files = dict.fromkeys(each.file for each in pile.skipped)
    named = [f"{'the end of ' * (each in used)}“{each}”" for each in files]
    return f"Passed over: {listed(named, MOST_SAID + 1)}." if named else ""


def sentence(pile: Pile, study: Study, found: Found, gaps: Sequence[Gap]) -> str:
    players, labels = [*pile.by_player()], [*pile.designs]
    who = counted(len(players), "bot" if is_sample(pile) else "player")
    if players == [UNNAMED]:
        who = "an unnamed player"
    unfinished = unfinished_in(pile)
    apart = f", with {unfinished:,} left unfinished" if unfinished else ""
    said = [f"{counted(len(pile.fights), 'fight')} by {who}{apart}."]
    most = sorted(labels, key=lambda label: -len(pile.on(label)))[:MOST_SAID]
    for label in (each for each in labels if each in most):
        said.append(f"On {label} {on_design(found[label])}.")
    if len(labels) > MOST_SAID:
        said.append(f"They played {counted(len(labels) - MOST_SAID, 'other design')} too.")
    if gaps:
        said.append(on_difference(gaps, len(labels)))
    elif len(labels) == 2:
        said.append("No player finished both, so the two are not set against each other.")
    if study.skill:
        said.append(f"They choose like the learner at skill {ranged(study.skill, 2)}.")
    return " ".join(filter(None, [*said, on_one_player(pile), on_skipped(pile)]))


def headlines(study: Study, found: Found, gaps: Sequence[Gap]) -> tuple[Headline, ...]:
    def named(words: str, label: str) -> str:
        return words if len(found) == 1 else f"{words} on {label}"

    return (
        *(
            Headline(named(measure.title, label), measure.unit, estimate)
            for label, estimates in found.items()
            for measure, estimate in zip(MEASURES, estimates, strict=True)
            if estimate
        ),
        *(
            Headline(f"{gap.measure.title}, {gap.second} − {gap.first}", gap.unit, gap.estimate)
            for gap in gaps
        ),
        *([Headline("Skill", "number", study.skill)] if study.skill else []),
    )


def on_likeness(study: Study, found: Found) -> str:
    """A skill is told from moves alone, so the win rates are a check on it."""
    unlike = [
        f"{bot.win_rate.value:.0%} on {label}"
        for label, (wins, *_) in found.items()
        if wins and (bot := study.yardsticks[label].group)
        if not agree(wins, bot.win_rate, z_for(len(found)) / Z)
    ]
    said = f"The bot of their skill wins {listed(unlike, MOST_SAID)}, which is unlike them."
    return said if unlike else ""


def cautions(pile: Pile, study: Study, found: Found) -> list[str]:
    """What the figures leave out, and what may have bent them."""
    puzzles = sum(fight.is_puzzle for fight in pile.fights)
    peeked = sum(any(deed.rolls for deed in fight.undone) for fight in pile.fights)
    unnamed = len(pile.by_player().get(UNNAMED, ()))
    counts = {
        "Left out of win rates and lengths: {}, which may have been given up as lost.": (
            unfinished_in(pile),
            "unfinished fight",
        ),
        "Left out of win rates, lengths and skill: {}.": (puzzles, "puzzle"),
        "In {}, a player saw a roll and took it back.": (peeked, "fight"),
        "Counted as one player's: {} with no name.": (unnamed, "replay"),
        "Counted once: {} of other fights.": (pile.duplicates, "duplicate"),
    }
    said = [words.format(counted(*count)) for words, count in counts.items() if count[0]]
    learners = [each.learner for each in study.yardsticks.values()]
    return [
        *said,
        *filter(None, [on_likeness(study, found), caveats_in_words(caveats_of(*learners))]),
    ]
