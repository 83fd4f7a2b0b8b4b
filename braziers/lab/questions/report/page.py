"""A report as one web page, from `render/templates/report.jinja`."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import groupby, pairwise
from typing import Any

from braziers import __version__
from braziers.core.words import counted
from braziers.design import Design
from braziers.design.variant import variation
from braziers.lab.measures.measure import names_of_shares
from braziers.lab.questions.exploits.result import Exploits
from braziers.lab.questions.report import words
from braziers.lab.questions.report.chart import VERDICT_COLOURS
from braziers.lab.questions.report.findings import ReportFindings
from braziers.lab.questions.report.sections import Section
from braziers.lab.variants import verdicts
from braziers.lab.variants.verdicts import Verdict
from braziers.play.game import Game, timeline_of
from braziers.render.cells import as_typed, table_cells
from braziers.render.html import html
from braziers.rulesets import ruleset_named
from braziers.sim.caveats import caveats_in_words
from braziers.stats.estimate import percent_parts
from braziers.stats.wording import in_words, number_parts

FIGHT_COLUMNS = ["turn", "moves", "your HP", "enemy HP"]
SETTING_COLUMNS = ["setting", "value", "source", "meaning"]


def page_of(
    found: ReportFindings, sections: Mapping[str, Section], search: Exploits, notice: str
) -> str:
    """`notice` says that the report is not final, if it is not."""
    run, design, shares = found.run, found.run.design, names_of_shares()
    # Exploits have boxes of their own, above the lead.
    lead = words.summary(found) if search.found else words.sentence(found)
    return html(
        "report",
        title=words.title(design),
        name=design.name,
        differs=variation(design),
        byline=byline(found),
        exploits=[
            (each.sentence, table_cells(FIGHT_COLUMNS, list(turns_of(each.game())), shares))
            for each in search.exploits
        ],
        lead=[notice, lead, caveats_in_words(words.caveats(found))],
        tiles={
            "Won": percent_parts(run.win_rate),
            "Timed out": percent_parts(run.timeout_rate),
            "Turns a fight": number_parts(run.mean("turns"), "number"),
            "Turns where nothing fires": percent_parts(found.idle),
        },
        search=search,
        dead=box_of(Verdict.DEAD, found),
        dominant=box_of(Verdict.DOMINANT, found),
        has_room=found.has_room,
        has_text=design.has_text,
        sections=[
            (name, each, table_cells(each.table.columns, each.table.rows(), shares))
            for name, each in sections.items()
        ],
        fights=run.chart(),
        design=design._repr_html_(),
        settings=table_cells(SETTING_COLUMNS, settings_of(design), shares),
        thresholds=verdicts,
    )


def byline(found: ReportFindings) -> str:
    run = found.run
    return (
        f"{ruleset_named(run.design.ruleset).title} rules, played by {run.bot}. "
        f"{counted(len(found.tests), 'test')} of {counted(run.fights, 'fight')} each, "
        f"under seed {run.seed}. Braziers {__version__}."
    )


def box_of(verdict: Verdict, found: ReportFindings) -> dict[str, Any]:
    """The box that lists every test with this verdict."""
    tests = [
        {
            "name": each.name,
            "worth": in_words(each.effect, "points"),
            "change": words.change_made(each.variant, found.run.design),
            "win_rate": f"{each.win_rate:.1%}",
        }
        for each in found.tests
        if each.verdict is verdict
    ]
    return {"verdict": verdict.value, "colour": VERDICT_COLOURS[verdict.value], "tests": tests}


def settings_of(design: Design) -> list[tuple[str, ...]]:
    return [
        (name, as_typed(design.rules[name]), each.source.value, each.meaning)
        for name, each in ruleset_named(design.ruleset).declared().items()
    ]


def turns_of(game: Game) -> Iterator[tuple[int, str, int, int]]:
    """A fight in brief: each turn's moves, and both fighters' HP after them."""
    before_and_after = pairwise(timeline_of(game).steps)
    for turn, pairs in groupby(before_and_after, key=lambda pair: pair[0].fight.turn):
        steps = [after for _, after in pairs]
        counts = Counter(str(step.move) for step in steps)
        moves = (f"{move} ×{count}" if count > 1 else move for move, count in counts.items())
        fight = steps[-1].fight
        yield turn, ", ".join(moves), fight.player.hp, fight.enemy.hp
