"""Entries as HTML: in a notebook, in the widget, and as one page. Every text is escaped."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from html import escape
from pathlib import Path
from typing import Any

from braziers.core.words import counted
from braziers.design import Design
from braziers.journal.entry import Entry, heading
from braziers.journal.exchange import entries
from braziers.journal.journal import Journal
from braziers.journal.notes import notes_html
from braziers.lab.result import variations
from braziers.lab.shown_table import Number, shown_table, worded
from braziers.render.charts.static import DARK_PAGE, STYLE, to_html, to_image
from braziers.render.html import PLAIN
from braziers.render.palette import PALETTE
from braziers.stats.wording import written

HERE = Path(__file__).parent
ENTRY_STYLE = (HERE / "entry.css").read_text(encoding="utf-8")
POLICY = "default-src 'none'; style-src 'unsafe-inline'"
MOST_FIGURES = 4
MOST_LISTED = 50
CHART_LABEL = "A chart of the figures in the table"

Drawing = Callable[[Entry], str]


def tag(name: str, text: object, kind: str = "") -> str:
    return f'<{name} class="{kind}">{escape(str(text))}</{name}>' if text else ""


def table_html(columns: Sequence[str], rows: Iterable[Sequence[object]], name: str) -> str:
    def cell(value: object) -> str:
        kind = ' class="number"' if isinstance(value, Number) else ""
        return f"<td{kind}>{'' if value is None else escape(written(value))}</td>"

    header = "".join(f"<th>{escape(column)}</th>" for column in columns)
    body = "".join(f"<tr>{''.join(map(cell, row))}</tr>" for row in rows)
    return (
        f'<div class="scroll" role="group" aria-label="{name}" tabindex="0">'
        f"<table><thead><tr>{header}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def folded_away(summary: str, inner: str) -> str:
    return f"<details><summary>{escape(summary)}</summary>{inner}</details>"


def drawn(entry: Entry, draw: Callable[[Any], str]) -> str:
    try:
        return draw(entry.chart())
    except ValueError:  # Vega refuses some figures, and the rest of the entry still stands.
        return tag("p", "These figures cannot be drawn.", "aside")


@lru_cache(maxsize=32)
def chart_html(entry: Entry) -> str:
    frame = f'<div role="img" aria-label="{CHART_LABEL}"><div aria-hidden="true">{{}}</div></div>'
    return drawn(entry, lambda chart: frame.format(to_html(chart)))


def chart_image(entry: Entry) -> str:
    return drawn(entry, lambda chart: to_image(chart, CHART_LABEL))


def changes_html(entry: Entry) -> str:
    """A comparison's B against its A; any other design against its ruleset as it is today."""
    *first, last = entry.designs
    changes = (first[0] if first else Design(last.ruleset)).diff(last)
    label = "From A to B" if first else "From today's default design"
    listed = "".join(tag("li", change) for change in changes) or "<li>No changes</li>"
    return folded_away(f"{label}: {changes.summary}", f"<ul>{listed}</ul>")


def result_html(entry: Entry, chart: Drawing = chart_html) -> str:
    result, found = entry._stored.result, entry.estimates
    shown = [] if result.kind == "sweep" else result.estimates[:MOST_FIGURES]
    figures = "".join(
        f"<li>{tag('small', f'{each.name}:')} {tag('b', value)} "
        f"{tag('span', bracket + interval)}</li>"
        for each in shown
        for value, bracket, interval in [worded(found[each.name], each.unit).partition("(")]
    )
    table = table_html(*shown_table(result.table.columns, result.table.rows), "The result's table")
    facts = (
        f"{entry.kind} · {entry.bot} · {counted(entry.fights, 'fight')} · seed {entry.seed} · "
        f"braziers {entry.package_version}"
    )
    return (
        f"{tag('h4', entry.title)}{variations(entry.designs)}{tag('p', entry.sentence)}"
        f'<ul class="figures">{figures}</ul>{chart(entry)}{changes_html(entry)}'
        f"{folded_away('Table', table)}{tag('p', facts, 'aside')}"
    )


def article(entry: Entry, anchor: str = "", chart: Drawing = chart_html) -> str:
    dated = " · ".join([entry.recorded.date().isoformat(), *entry.tags])
    verdict = entry.verdict and f'<p class="verdict written"><b>{escape(entry.verdict)}</b></p>'
    return (
        f'<article class="bz-entry {PLAIN}" {anchor}>{tag("p", dated, "aside")}'
        f"{tag('h2', heading(entry), 'written')}{verdict}"
        f'<div class="notes">{notes_html(entry.notes)}</div>{result_html(entry, chart)}</article>'
    )


def in_notebook(entry: Entry) -> str:
    return f"<style>{ENTRY_STYLE}</style>{article(entry, chart=chart_image)}"


def damage_html(faults: Iterable[object]) -> str:
    return "".join(tag("p", f"Can't be read: {fault}") for fault in faults)


def listing(journal: Journal) -> str:
    listed = list(journal)
    rows = [
        (each.recorded.date().isoformat(), heading(each), each.verdict, ", ".join(each.tags))
        for each in listed[:MOST_LISTED]
    ]
    table = table_html(("recorded", "hypothesis", "verdict", "tags"), rows, "Entries")
    rest = f"The newest {MOST_LISTED} of {entries(len(listed))}." * (len(listed) > MOST_LISTED)
    return (
        f'<div class="{PLAIN}">{table}{tag("p", rest)}{damage_html(journal.damaged.values())}</div>'
    )


def whole_page(journal: Iterable[Entry], damaged: Iterable[object] = ()) -> str:
    """It has no script, and its policy forbids it to load anything.

    Each entry is drawn before the next is asked for. A `Journal` tells of its own damaged files.
    """
    links, articles = [], []
    for number, entry in enumerate(journal, 1):
        links.append(f'<a href="#entry-{number}">{escape(heading(entry)[:80])}</a>')
        articles.append(f"<section>{article(entry, f'id=entry-{number}')}</section>")
    faults = journal.damaged.values() if isinstance(journal, Journal) else damaged
    style = (
        f":root{{--agni:{PALETTE['agni'].light}}}"
        f"{(HERE.parent / 'lab/report/page.css').read_text(encoding='utf-8')}{ENTRY_STYLE}"
        f"@media (prefers-color-scheme:dark){{{STYLE.replace(DARK_PAGE, 'body')}}}"
    )
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>Design journal</title><style>{style}</style></head><body>"
        f'<nav aria-label="Entries">{"".join(links)}</nav><main><header><h1>Design journal</h1>'
        f"{tag('p', f'{entries(len(links))}, newest first.', 'aside')}{damage_html(faults)}"
        f"</header>{''.join(articles)}</main></body></html>\n"
    )
