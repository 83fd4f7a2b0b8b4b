"""The title and sentences of `feel`, and the captions of the fights that it points to."""

from braziers.core.words import counted
from braziers.lab.questions.feel.findings import Extreme, FeelFindings, Record
from braziers.sim.run import Run
from braziers.stats.estimate import in_percent
from braziers.stats.wording import in_points, with_interval

CAPTIONS = {
    Record.COMEBACK: "The greatest comeback: won from {size:.1%}",
    Record.UPSET: "The greatest upset: not won from {size:.1%}",
    Record.LEAD_CHANGES: "The most changes of lead: {size}",
    Record.DEAD_TURNS: "The most dead turns: {size}",
    Record.DECISION: "The biggest decision: {points:.0f} points at stake",
}


def title(run: Run) -> str:
    return f"{run.design.name}: how its fights feel"


def sentences(run: Run, found: FeelFindings) -> str:
    estimates, turn = found.estimates, found.usual_settled_turn
    lead_changes = with_interval(estimates["lead_changes"], "number", "times a fight")
    dead_turns = with_interval(estimates["dead_turns"], "number", "dead turns")
    when = f"by turn {turn}" if turn else "from the deal"
    said = [
        f"Played by {run.bot} over {counted(run.fights, 'fight')}, of which it wins "
        f"{in_percent(run.win_rate)}, the lead changes {lead_changes} and "
        f"{in_percent(estimates['comeback_rate'])} of fights are comebacks.",
        f"A fight is usually settled {when}, as {in_percent(found.settled_by_then)} are.",
        f"Once it is settled, {dead_turns} follow on average.",
        f"There is a decision that matters in {in_percent(estimates['decision_rate'])} of turns.",
    ]
    if found.is_calibrated:
        gap = in_points(found.miscalibration)
        said.append(f"The win chance is calibrated: it is off by {gap} on average.")
    return " ".join(said)


def caption(extreme: Extreme) -> str:
    record = CAPTIONS[extreme.record].format(size=extreme.size, points=100 * extreme.size)
    return f"{record} (fight {extreme.fight}, turn {extreme.turn})"
