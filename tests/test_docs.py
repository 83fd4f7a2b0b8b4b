"""The README and the docs are true: their examples run, their links lead somewhere."""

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
    text, examples, namespace = text_of(page), [], {}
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
            exec(compile(lines_above + block[3], page, "exec"), namespace)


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


def test_the_stated_limits_are_the_real_ones():
    stated = re.findall(r"\| ([\d,]+) \|$", text_of("docs/reference/limits.md"), re.MULTILINE)
    real = {value for name, value in vars(limits).items() if name.startswith("MAX_")}
    in_the_rule_book = {limits.MAX_MULTIPLIER}
    assert {int(figure.replace(",", "")) for figure in stated} >= real - in_the_rule_book


def test_every_public_name_and_column_is_documented(ruleset):
    pages = ("python", "designs", "games", "scenarios")
    text = "".join(text_of(f"docs/reference/{page}.md") for page in pages)
    words = set(re.findall(r"\w+", " ".join(re.findall(r"`(.+?)`", text))))
    members = [name for kind in (bz.Design, bz.Game, bz.Replay) for name in vars(kind)]
    public = {name for name in [*bz.__all__, *members] if not name.startswith("_")}
    assert public | set(bz.Game(ruleset).turns[0]) <= words
