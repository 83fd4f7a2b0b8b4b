"""A comparison's title and sentences."""

from collections.abc import Mapping

from braziers.core.words import counted
from braziers.lab.measures.measure import Measure
from braziers.lab.questions.compare.findings import Agreement, ComparisonFindings, Difference
from braziers.rulesets import RULESETS
from braziers.sim.run import Run
from braziers.stats.estimate import in_percent
from braziers.stats.intervals import Direction
from braziers.stats.wording import bound, in_words, listed, size_of, with_interval


def title(a: Run, b: Run, changes: str) -> str:
    if a.design == b.design:
        bots = "against itself" if a.bot == b.bot else f"A played by {a.bot}, B by {b.bot}"
        return f"{a.design.name}: {bots}"
    if str(a.design.ruleset) != str(b.design.ruleset):
        is_own = {a.design.ruleset, b.design.ruleset} - RULESETS.keys()
        rules = f": the rules differ ({a.design.ruleset} → {b.design.ruleset})" if is_own else ""
        return f"A is {a.design.name}, and B is {b.design.name}{rules}"
    other = "B changes it" if a.design.name == b.design.name else f"B is {b.design.name}"
    return f"A is {a.design.name}, and {other}: {changes}"


def sentences(a: Run, b: Run, found: ComparisonFindings) -> str:
    said = [on_win_rate(a, b, found.win_rate), on_length(found.turns)]
    if found.has_timeouts:
        said.append(
            f"The turn limit ends {in_percent(a.timeout_rate)} of A's fights "
            f"and {in_percent(b.timeout_rate)} of B's."
        )
    said += on_feel(found.feel)
    others = {name: each for name, each in found.by_player.items() if name != a.bot.name}
    if found.agreement is Agreement.DISAGREEMENT:
        said.insert(0, on_disagreement(found.by_player))
    elif others:
        said.append(on_other_players(others))
    return " ".join(said)


def how_often(difference: Difference) -> str:
    return size_of(difference.estimate, "points", "points", "more often", "less often")


def on_win_rate(a: Run, b: Run, difference: Difference) -> str:
    players = a.bot if a.bot == b.bot else f"{a.bot} (A) and {b.bot} (B)"
    if difference.direction is Direction.NONE:
        size = bound(difference.estimate, "points")
        wins = f"there is no detectable difference in win rate, within {size} points"
    else:
        wins = f"B wins {how_often(difference)}"
    return (
        f"Played by {players} over {counted(a.fights, 'paired fight')}, {wins}: "
        f"A wins {in_percent(a.win_rate)} and B {in_percent(b.win_rate)}."
    )


def on_length(turns: Difference) -> str:
    if turns.direction is Direction.NONE:
        size = bound(turns.estimate, "number")
        return f"Fight length shows no detectable difference, within {size} turns."
    return f"B's fights are {size_of(turns.estimate, 'number', 'turns', 'longer', 'shorter')}."


def on_feel(differences: Mapping[Measure, Difference]) -> list[str]:
    changed, alike = [], []
    for measure, (estimate, direction) in differences.items():
        name = measure.meaning.lower()
        if direction is Direction.NONE:
            alike.append(name)
        elif measure.is_share:
            changed.append(f"{name} by {in_words(estimate, 'points')}")
        else:
            changed.append(f"{name} by {with_interval(estimate, 'number', sign='+')}")
    said = []
    if changed:
        said.append(f"B differs in {listed(changed)}.")
    if alike:
        said.append(f"There is no detectable difference in {listed(alike)}.")
    return said


def on_disagreement(by_player: Mapping[str, Difference]) -> str:
    parts = []
    for name, each in by_player.items():
        if each.direction is Direction.NONE:
            parts.append(f"as often for {name}, to within {bound(each.estimate, 'points')} points")
        else:
            parts.append(f"{how_often(each)} for {name}")
    return f"It depends on the player: B wins {'; '.join(parts)}."


def on_other_players(others: Mapping[str, Difference]) -> str:
    parts = [f"{in_words(each.estimate, 'points')} for {name}" for name, each in others.items()]
    return f"B's win rate differs by {listed(parts)}."
