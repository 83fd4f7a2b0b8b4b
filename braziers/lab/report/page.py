"""A report as one HTML file, with no script. Every text passes through `escape`."""

from html import escape
from pathlib import Path
from typing import Any

import polars as pl

from braziers import __version__
from braziers.core.words import counted
from braziers.design.variant import variation_html
from braziers.lab.report.effects import CARRIES, DOMINANT, NEGLIGIBLE, RARELY, has_room
from braziers.lab.report.report import NONE_DOMINANT, Report
from braziers.lab.result import Figure
from braziers.lab.shown_table import Number, shown_table
from braziers.render.charts.ledgers import VERDICT_COLOURS
from braziers.render.charts.static import to_html
from braziers.render.palette import PALETTE
from braziers.rulesets import RULESETS
from braziers.stats.estimate import Estimate
from braziers.stats.wording import with_interval, written

METHOD = (
    "Every figure is about the bot that played, and people may play otherwise. An option can be "
    "dead only because this bot does not know how to use it.",
    "Each test changes one thing and replays the same seeds. Its interval is Tango's, for paired "
    "proportions. The intervals of all tests and of the ladder's steps are widened by Bonferroni's "
    "rule, so that they hold together 95% of the time. Any other interval is 95% by itself.",
    f"A mechanic is dead if its whole interval lies within ±{100 * NEGLIGIBLE:g} point, the grey "
    "stripe in the charts. Removing a card also thins the deck, so a card's worth is set against "
    "the rest of the deck, and an average card is worth nothing. A card is dead only if it is "
    f"surely worth no more than that margin and takes effect on at most {RARELY:.0%} of its draws.",
    f"An option is dominant if the bot surely loses {DOMINANT:.0%} or more of its wins without it. "
    f"So is a card that surely helps and deals over {CARRIES:.0%} of the damage, with overkill. "
    "Placing cards at all is the game itself, and is never called dominant.",
)


def tag(name: str, *inside: str, **attributes: str) -> str:
    """`inside` is HTML already."""
    written_out = "".join(f' {key.rstrip("_")}="{escape(v)}"' for key, v in attributes.items())
    return f"<{name}{written_out}>{''.join(inside)}</{name}>"


def text(name: str, words: str, **attributes: str) -> str:
    return tag(name, escape(words), **attributes)


def cell(value: Any) -> str:
    kind = {"class_": "number"} if isinstance(value, Number) else {}
    return text("td", "" if value is None else written(value), **kind)


def folded_table(summary: str, table: pl.DataFrame) -> str:
    columns, rows = shown_table(table.columns, table.rows())
    is_number = [any(isinstance(row[at], Number) for row in rows) for at in range(len(columns))]
    head = (
        text("th", name.replace("_", " "), class_="number" if right else "")
        for name, right in zip(columns, is_number, strict=True)
    )
    lines = (tag("tr", *map(cell, row)) for row in rows)
    grid = tag("table", tag("thead", tag("tr", *head)), tag("tbody", *lines))
    return tag("details", text("summary", summary), tag("div", grid, class_="scroll"))


def tile(name: str, worded: str) -> str:
    value, _, interval = worded.partition(" (")
    parts = text("dt", name), text("dd", value), text("dd", interval.rstrip(")"), class_="aside")
    return tag("div", *parts)


def tiles(report: Report) -> str:
    run = report.run
    shown = {
        "Won": with_interval(run.win_rate, "share"),
        "Timed out": with_interval(run.timeout_rate, "share"),
        "Turns a fight": with_interval(run.mean("turns"), "number"),
        "Turns where nothing fires": with_interval(report.idle, "share"),
    }
    return tag("dl", *(tile(*each) for each in shown.items()), class_="tiles")


def findings(report: Report, verdict: str, none: str) -> str:
    rows = report.table.filter(verdict=verdict)["name", "test", "win_rate", "effect", "low", "high"]
    items = [
        tag(
            "li",
            text("b", name),
            text("span", with_interval(Estimate(*effect), "points", "points", "+"), class_="worth"),
            text("span", f"{test}, and the bot wins {rate:.1%}.", class_="aside"),
        )
        for name, test, rate, *effect in rows.rows()
    ]
    body = tag("ul", *items) if items else text("p", none, class_="aside")
    colour = f"--accent:var(--{VERDICT_COLOURS[verdict]})"
    return tag("div", text("h3", verdict.capitalize()), body, class_="finding", style=colour)


def section(name: str, title: str, *inside: str) -> str:
    return tag("section", text("h2", title), *inside, id=name)


def figure_body(part: Figure) -> str:
    return (
        text("p", part.sentence) + to_html(part.chart()) + folded_table("The figures", part.table)
    )


def design_tables(report: Report) -> str:
    design = report.run.design
    settings = [
        (name, written(design.rules[name]), each.source.value, each.meaning)
        for name, each in RULESETS[design.ruleset].declared().items()
    ]
    enemy = design.enemy
    tables = {
        "Settings": pl.DataFrame(settings, ["setting", "value", "source", "meaning"], orient="row"),
        "Cards": pl.DataFrame([dict(card) for card in design.cards]),
        f"{enemy.name}: {enemy.hp:,} HP, growth {enemy.growth}": pl.DataFrame(
            [dict(each) for each in enemy.intents]
        ),
    }
    return "".join(folded_table(*each) for each in tables.items())


def style() -> str:
    light, dark = (
        "".join(f"--{name}:{shades[side]};" for name, shades in PALETTE.items()) for side in (0, 1)
    )
    repaint = "".join(
        f'svg [{paint}="{shades.light}"]{{{paint}:var(--{name})}}'
        for name, shades in PALETTE.items()
        for paint in ("fill", "stroke")
    )
    sheet = Path(__file__).with_name("page.css").read_text(encoding="utf-8")
    return f":root{{{light}}}@media(prefers-color-scheme:dark){{:root{{{dark}}}}}{repaint}\n{sheet}"


def whole_page(report: Report) -> str:
    run, parts = report.run, report.sections
    no_dead = (
        "None is shown to be dead."
        if has_room(run)
        else "So near 0 or 100%, the win rate cannot tell."
    )
    options = findings(report, "dead", no_dead), findings(report, "dominant", NONE_DOMINANT)
    sections = {
        "options": ("Dead and dominant options", tag("div", *options, class_="findings")),
        **{name: (part.title, figure_body(part)) for name, part in parts.items()},
        "fights": ("How the fights go", to_html(run.chart())),
        "design": ("The design", design_tables(report)),
        "method": ("How to read this", "".join(text("p", each) for each in METHOD)),
    }
    byline = (
        f"{RULESETS[run.design.ruleset].title} rules, played by {run.bot}. "
        f"{counted(len(report.table), 'test')} of {counted(run.fights, 'fight')} each, "
        f"under seed {run.seed}. Braziers {__version__}."
    )
    header = tag(
        "header",
        text("p", "Design report", class_="kicker"),
        text("h1", run.design.name),
        variation_html(run.design),
        text("p", byline, class_="aside"),
        text("p", report.sentence, class_="lead"),
        tiles(report),
    )
    links = (text("a", title, href=f"#{name}") for name, (title, _) in sections.items())
    main = tag("main", header, *(section(name, *each) for name, each in sections.items()))
    head = tag(
        "head",
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        text("title", report.title),
        tag("style", style()),
    )
    return (
        f"<!doctype html>\n{tag('html', head, tag('body', tag('nav', *links), main), lang='en')}\n"
    )
