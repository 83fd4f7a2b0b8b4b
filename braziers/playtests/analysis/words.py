"""A playtest's title and sentences."""

from collections.abc import Mapping, Sequence
from itertools import islice

from braziers.core.words import counted
from braziers.design import Design
from braziers.design.diff import play_changes
from braziers.design.variant import differences as differences_from_default
from braziers.limits import BEST_RATING
from braziers.playtests.analysis.fights import UNNAMED
from braziers.playtests.analysis.findings import DesignFindings, PlaytestFindings
from braziers.playtests.analysis.outcomes import LENGTH, RATING, WINS, Difference
from braziers.stats.estimate import Estimate, in_percent, opposite
from braziers.stats.intervals import Direction
from braziers.stats.wording import figure, listed, with_interval

MOST_IN_SENTENCE, MOST_DESCRIBED = 3, 8
"""Designs: those whose figures are given, and those whose changes are."""
PHRASES = {
    WINS: ("wins come", "points more often", "points less often"),
    LENGTH: ("fights take", "turns more", "turns fewer"),
    RATING: ("ratings are", "higher", "lower"),
}
"""A subject, and what follows the size of a rise and of a fall."""


def value_and_interval(estimate: Estimate, places: int, sign: str = "") -> tuple[str, str]:
    """As in ("7.5", "(6.9 to 8.1)"). An interval that was left out is empty."""
    value, low, high = (figure(each, places, sign) for each in estimate)
    return value, "" if estimate.is_rough else f"({low} to {high})"


def ranged(estimate: Estimate, places: int, noun: str = "") -> str:
    """As in "7.5 turns (6.9 to 8.1)"."""
    value, interval = value_and_interval(estimate, places)
    return " ".join(filter(None, [value, noun, interval]))


def title(found: PlaytestFindings) -> str:
    labels = list(found.by_design)
    names = listed(labels) if len(labels) <= 2 else counted(len(labels), "design")
    return f"{'Sample fights by bots' if found.is_sample else 'Playtest'}: {names}"


def variations(designs: Mapping[str, Design]) -> list[str]:
    """Of two designs, the second is set against the first: both may be far from the default."""
    said = {
        label: ("the default", differences_from_default(design))
        for label, design in islice(designs.items(), MOST_DESCRIBED)
    }
    if len(designs) == 2:
        (first, a), (second, b) = designs.items()
        if a.ruleset == b.ruleset:
            said[second] = first, play_changes(a, b)
    return [
        f"{label} differs from {other}: {changes.summary}"
        for label, (other, changes) in said.items()
        if changes
    ]


def on_players(found: PlaytestFindings) -> str:
    who = counted(len(found.players), "bot" if found.is_sample else "player")
    if found.players == (UNNAMED,):
        who = "an unnamed player"
    unfinished = f", with {found.unfinished:,} left unfinished" if found.unfinished else ""
    return f"{counted(found.fights, 'fight')} by {who}{unfinished}."


def on_design(label: str, design: DesignFindings) -> str:
    wins, turns, rating = (design.estimates[each] for each in (WINS, LENGTH, RATING))
    clauses = ["they played no whole fight"]
    if wins and turns:
        won = f"{wins.value:.0%}" if wins.is_rough else in_percent(wins)
        clauses = [f"they won {won}", f"fights took {ranged(turns, 1, 'turns')}"]
    if rating:
        clauses.append(f"they rated it {ranged(rating, 1, f'of {BEST_RATING}')}")
    if len(clauses) > 1:
        clauses[-1] = f"and {clauses[-1]}"
    return f"On {label} {', '.join(clauses)}."


def in_a_clause(difference: Difference) -> str:
    subject, rise, fall = PHRASES[difference.measure]
    if difference.direction is Direction.RISE:
        return f"{subject} {with_interval(difference.estimate, difference.unit, rise)}"
    return f"{subject} {with_interval(opposite(difference.estimate), difference.unit, fall)}"


def on_differences(differences: Sequence[Difference], designs: int) -> str:
    first, second = differences[0].first, differences[0].second
    if detected := [each for each in differences if each.direction is not Direction.NONE]:
        clauses = listed([in_a_clause(each) for each in detected])
        return f"Player for player, on {second} {clauses} than on {first}."
    if all(each.estimate.is_rough for each in differences):
        players = max(each.players for each in differences)
        who = "One player is" if players == 1 else f"{players} players are"
        return f"{who} too few to tell {first} from {second}."
    between = f" between {first} and {second}" if designs > 2 else ""
    return f"Player for player, there is no detectable difference{between}."


def sentences(found: PlaytestFindings) -> str:
    designs, said = found.by_design, [on_players(found)]
    most_played = sorted(designs, key=lambda label: -designs[label].fights)[:MOST_IN_SENTENCE]
    said += [on_design(label, design) for label, design in designs.items() if label in most_played]
    if others := len(designs) - len(most_played):
        said.append(f"They played {counted(others, 'other design')} too.")
    if found.differences:
        said.append(on_differences(found.differences, len(designs)))
    elif len(designs) == 2:
        said.append("No player finished both, so the two are not set against each other.")
    if found.skill and found.skill.is_rough:
        said.append("Their choices are too few to tell their skill.")
    elif found.skill:
        said.append(f"They choose like the learner at skill {ranged(found.skill, 2)}.")
    return " ".join(said)
