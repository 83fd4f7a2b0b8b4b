"""Entries as HTML: in a notebook, in the widget, and as one page. Every text is escaped."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from html import escape
from pathlib import Path

from braziers.charts.static import DARK_PAGE, STYLE, to_html
from braziers.core.palette import PALETTE
from braziers.core.words import counted
from braziers.design import Design
from braziers.design.html import PLAIN
from braziers.lab.journal.entry import Entry, heading
from braziers.lab.journal.exchange import entries
from braziers.lab.journal.figures import cell_text, with_interval
from braziers.lab.journal.journal import Journal
from braziers.lab.journal.notes import notes_html

HERE = Path(__file__).parent
ENTRY_STYLE = (HERE / "entry.css").read_text(encoding="utf-8")
POLICY = "default-src 'none'; style-src 'unsafe-inline'"
MOST_FIGURES = 4


def tag(name: str, text: object, kind: str = "") -> str:
    return f'<{name} class="{kind}">{escape(str(text))}</{name}>' if text else ""


def table_html(columns: Sequence[str], rows: Iterable[Sequence[object]], name: str) -> str:
    def cell(value: object) -> str:
        kind = "" if isinstance(value, str) else ' class="number"'
        return f"<td{kind}>{escape(cell_text(value))}</td>"

    header = "".join(f"<th>{escape(column)}</th>" for column in columns)
    body = "".join(f"<tr>{''.join(map(cell, row))}</tr>" for row in rows)
    return (
        f'<div class="scroll" role="group" aria-label="{name}" tabindex="0">'
        f"<table><thead><tr>{header}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def folded_away(summary: str, inner: str) -> str:
    return f"<details><summary>{escape(summary)}</summary>{inner}</details>"


@lru_cache(maxsize=32)
def chart_html(entry: Entry) -> str:
    try:
        drawing = to_html(entry.chart())
    except ValueError:  # Vega refuses some figures, and the rest of the entry still stands.
        return tag("p", "These figures cannot be drawn.", "aside")
    label = "A chart of the figures in the table"
    return f'<div role="img" aria-label="{label}"><div aria-hidden="true">{drawing}</div></div>'


def changes_html(entry: Entry) -> str:
    """A comparison's B against its A; any other design against its ruleset as it is today."""
    *first, last = entry.designs
    changes = (first[0] if first else Design(last.ruleset)).diff(last)
    label = "From A to B" if first else "From today's default design"
    listed = "".join(tag("li", change) for change in changes) or "<li>No changes</li>"
    return folded_away(f"{label}: {changes.summary}", f"<ul>{listed}</ul>")


def result_html(entry: Entry) -> str:
    result, found = entry._stored.result, entry.estimates
    shown = [] if result.kind == "sweep" else result.estimates[:MOST_FIGURES]
    figures = "".join(
        f"<div><dt>{escape(each.name)}</dt>"
        f"<dd>{tag('b', value)} {tag('span', bracket + interval)}</dd></div>"
        for each in shown
        for value, bracket, interval in [with_interval(found[each.name], each.unit).partition("(")]
    )
    table = table_html(result.table.columns, result.table.rows, "The result's table")
    facts = (
        f"{entry.kind} · {entry.bot} · {counted(entry.fights, 'fight')} · seed {entry.seed} · "
        f"braziers {entry.package_version}"
    )
    return (
        f"{tag('h4', entry.title)}{tag('p', entry.sentence)}"
        f'<dl class="figures">{figures}</dl>{chart_html(entry)}{changes_html(entry)}'
        f"{folded_away('Table', table)}{tag('p', facts, 'aside')}"
    )


def article(entry: Entry, anchor: str = "") -> str:
    dated = " · ".join([entry.recorded.date().isoformat(), *entry.tags])
    return (
        f'<article class="bz-entry {PLAIN}" {anchor}>{tag("p", dated, "aside")}'
        f"{tag('h2', heading(entry), 'written')}{tag('p', entry.verdict, 'verdict written')}"
        f'<div class="notes">{notes_html(entry.notes)}</div>{result_html(entry)}</article>'
    )


def in_notebook(entry: Entry) -> str:
    return f"<style>{ENTRY_STYLE}</style>{article(entry)}"


def damage_html(journal: Journal) -> str:
    return "".join(tag("p", f"Can't be read: {fault}") for fault in journal.damaged.values())


def listing(journal: Journal) -> str:
    rows = [
        (each.recorded.date().isoformat(), heading(each), each.verdict, ", ".join(each.tags))
        for each in journal
    ]
    table = table_html(("recorded", "hypothesis", "verdict", "tags"), rows, "Entries")
    return f'<div class="{PLAIN}">{table}{damage_html(journal)}</div>'


def whole_page(journal: Journal) -> str:
    """It has no script, and its policy forbids it to load anything."""
    listed = list(journal)
    links = "".join(
        f'<a href="#entry-{number}">{escape(heading(entry)[:80])}</a>'
        for number, entry in enumerate(listed, 1)
    )
    articles = "".join(
        f"<section>{article(entry, f'id=entry-{number}')}</section>"
        for number, entry in enumerate(listed, 1)
    )
    style = (
        f":root{{--agni:{PALETTE['agni'].light}}}"
        f"{(HERE.parent / 'page.css').read_text(encoding='utf-8')}{ENTRY_STYLE}"
        f"@media (prefers-color-scheme:dark){{{STYLE.replace(DARK_PAGE, 'body')}}}"
    )
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>Design journal</title><style>{style}</style></head><body>"
        f'<nav aria-label="Entries">{links}</nav><main><header><h1>Design journal</h1>'
        f"{tag('p', f'{entries(len(listed))}, newest first.', 'aside')}{damage_html(journal)}"
        f"</header>{articles}</main></body></html>\n"
    )
