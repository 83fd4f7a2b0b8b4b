"""The README and the docs are true: their examples run, their links lead somewhere."""

import linecache
import re
from pathlib import Path
from urllib.parse import unquote

import pytest

import braziers as bz
from braziers import limits
from braziers.play.scenario import run_file
from braziers.rulesets import RULESETS
from docs.tables import RULE_BOOK, refreshed

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FENCE = re.compile(r'^```(\w*)(?: title="(.+?)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
LINK = re.compile(r'\]\(([^)\s]+)[^)]*\)|\b(?:src|srcset|href)="([^"]+)"')

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.+)", FENCE.sub("", text_of(page)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_the_examples_work(page):
    """A block with a title is saved under that name, for the page's other blocks to use."""
    text, examples, namespace = text_of(page), [], {"__name__": "__main__"}
    blocks = list(FENCE.finditer(text))
    for number, (language, title, body) in enumerate(block.groups() for block in blocks):
        if title or (language in ("toml", "json", "jsonl") and "ruleset" in body):
            examples.append(Path(title or f"{number}.{language}"))
            examples[-1].write_text(body, encoding="utf-8")
    for path in examples:
        if path.suffix == ".toml":
            assert bz.Game(path).legal_moves()
        elif path.suffix == ".csv":
            assert bz.load("braziers").replace(cards=path).cards
        elif path.suffix in (".json", ".jsonl"):
            assert [fault for result in run_file(path) for fault in result.faults] == []
    for block in blocks:
        if block[1] == "python":
            lines_above = "\n" * text.count("\n", 0, block.start(3))
            code, file = lines_above + block[3], f"<{page.name}, block at {block.start()}>"
            linecache.cache[file] = (
                len(code),
                None,
                code.splitlines(keepends=True),
                file,
            )  # As a cell.
            exec(compile(code, file, "exec"), namespace)


@each_page
def test_relative_links_lead_to_a_file_and_a_heading(page):
    broken = []
    for link in map("".join, LINK.findall(FENCE.sub("", text_of(page)))):
        if re.match(r"\w+:", link):
            continue
        path, _, anchor = unquote(link).partition("#")
        target = page.parent / path if path else page
        has_headings = anchor and target.suffix == ".md"
        if not target.exists() or (has_headings and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


def test_the_readme_lists_every_page():
    linked = {ROOT / path for path, _ in LINK.findall(text_of("README.md"))}
    assert set((ROOT / "docs").rglob("*.md")) <= linked


def test_the_rule_books_tables_and_defaults_are_current():
    text = text_of(RULE_BOOK)
    assert text == refreshed(text), "Run: python docs/tables.py"


def test_the_rule_book_explains_each_setting_under_its_rule_and_has_each_table(ruleset):
    text = text_of(RULE_BOOK)
    rules = dict(re.findall(r"^### ([A-Z]\d+) (.*?)(?=^#)", text, re.MULTILINE | re.DOTALL))
    assert all(re.search(r"\*\*(Original|Ruling)\.\*\*", rule) for rule in rules.values())
    for name, setting in RULESETS[ruleset].declared().items():
        assert f"`{name}`" in rules[setting.rule]
    for table in ("settings", "cards", "enemy"):
        assert f"<!-- {table} of {ruleset} -->" in text


LIMIT_ROWS = {
    "MAX_CARDS": "Cards in a deck",
    "PILE_CAPACITY": "Cards in one pile",
    "MAX_INTENTS": "Intents",
    "MAX_TEXT_LENGTH": "Characters in a text",
    "MAX_SENTENCES": "Sentences in a text",
    "MAX_STATUSES": "Statuses of your own",
    "STATUS_CAPACITY": "Statuses, with the built-in",
    "MAX_HOUSE_RULES": "House rules",
    "MAX_TRAITS": "Traits",
    "MAX_HITS": "Hits of one effect",
    "MAX_AMOUNT": "A number in a text",
    "MAX_WAITING": "`Next turn` sentences",
    "MAX_TAGS": "Different tags",
    "MAX_OPTIONS": "Options of",
    "MAX_PICKS": "Cards picked",
    "MAX_USES": "Uses in a turn",
    "MAX_CHEAP_REROLLS": "Rerolls in a turn",
    "MAX_LASTING": "Different things that last",
    "MAX_COPIES": "Copies of one lasting",
    "MAX_COUNTS": "Different counts",
    "COUNTER_CAPACITY": "Counters in a fight",
    "MAX_ANSWERED": "Events that triggers hear",
    "QUEUE_CAPACITY": "Events that wait",
    "MAX_CLAUSES": "Effects, conditions",
    "MOST_ROLLS": "Rolls in a turn",
    "MAX_OWN_MOVES": "Your own moves in a turn",
    "MAX_OWN_VERBS": "Kinds of move",
    "MAX_OWN_NUMBERS": "Numbers in a ruleset's resources and state",
    "MAX_RESOURCES": "Numbers in its resources",
    "MAX_LOOP": "Rounds of a `while`",
    "MAX_FACES": "Faces on a die",
    "MAX_NUMBER": "A card's or an intent's number",
    "MAX_HP": "HP (",
    "MAX_TURNS": "Turns",
    "MAX_MULTIPLIER": "A multiplier",
    "MAX_NAME_LENGTH": "Characters in a name",
    "MAX_SEED": "A seed",
    "PICKED_SEEDS": "Seeds that Braziers picks",
    "MAX_MOVES": "Moves in a fight",
    "MAX_FIGHTS": "Fights in a run |",
    "MAX_TABLE_FIGHTS": "Fights in a run with a per-fight table",
    "MAX_SWEEP_POINTS": "Designs in a sweep",
    "MAX_BUDGET": "A bot's budget",
    "MAX_THREADS": "Threads",
    "MAX_FILE_BYTES": "Bytes in a file",
    "MAX_NOTE_LENGTH": "Characters in a note",
    "MAX_ALL_NOTES": "Characters in all of a fight's notes",
    "MAX_KEY_PARTS": "Dotted parts",
    "MAX_DESIGN_ITEMS": "Line ends",
    "MAX_TABLE_CELLS": "Filled cells",
    "MAX_UNPACKED_BYTES": "Bytes in a workbook's unpacked",
    "MAX_WORKBOOK_TAGS": "XML tags",
    "MAX_WORKBOOK_CELLS": "Cells in a workbook",
    "MAX_COLUMNS": "Keys in a scenario's",
    "BEST_RATING": "A player's rating",
    "MOST_ROUNDS": "Rounds of a playtest",
    "MOST_SECONDS": "Seconds recorded",
    "MOST_UNDOS": "Undos recorded",
}
"""How each limit's row of the manual begins."""


def test_each_limit_is_stated_in_its_own_row():
    rows = re.findall(
        r"^\| (.* \|) ([\d,]+) \|$", text_of("docs/reference/limits.md"), re.MULTILINE
    )
    stated = {
        name: [int(figure.replace(",", "")) for words, figure in rows if words.startswith(start)]
        for name, start in LIMIT_ROWS.items()
    }
    assert stated == {name: [value] for name, value in vars(limits).items() if name.isupper()}
    assert len(rows) == len(LIMIT_ROWS)


def test_every_public_name_and_column_is_documented(ruleset):
    pages = ("python", "designs", "games", "scenarios")
    text = "".join(text_of(f"docs/reference/{page}.md") for page in pages)
    words = set(re.findall(r"\w+", " ".join(re.findall(r"`(.+?)`", text))))
    members = [name for kind in (bz.Design, bz.Game, bz.Replay) for name in vars(kind)]
    public = {name for name in [*bz.__all__, *members] if not name.startswith("_")}
    assert public | set(bz.Game(ruleset).turns[0]) <= words
