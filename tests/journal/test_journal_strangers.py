"""Whatever a journal holds, it works or is refused clearly, and its text stays text."""

import json
import threading
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import braziers as bz
from braziers.journal.entry import entry_from
from braziers.render.markdown import notes_html
from tests.journal.journals import (
    ITEMS,
    MARKUP,
    STORED,
    active_parts,
    copied,
    file_of,
    of_kind,
    rewritten,
)

ENTRIES = [path.read_text(encoding="utf-8") for path in sorted(STORED.glob("*.json"))]
WITH_PANELS = [
    path.read_text(encoding="utf-8") for path in sorted(STORED.parents[1].glob("v3/journal/*.json"))
]
OF_ITEMS = [path.read_text(encoding="utf-8") for path in ITEMS]
ODD = [MARKUP, "", "\ud800", "\0", "constructor", 0, -1, 2**70, 1e-320, 1e30, float("nan")]
VALUES = st.recursive(
    st.sampled_from([None, True, *ODD]) | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


@pytest.mark.parametrize(
    "notes",
    [
        MARKUP,
        "[a](javascript:f()) [b](JaVa&#115;cript:f()) <javascript:f()> [c](data:image/png;x)",
        "![a](https://example.invalid/a.png) ![b][c] [d](/api/x)\n\n[c]: //example.invalid/c",
    ],
)
def test_notes_run_and_load_nothing(notes):
    assert active_parts(MARKUP) == ["img", "src", "onerror", "script"]
    page = notes_html(f"**Bold**\n\n{notes}")
    assert "<strong>Bold</strong>" in page
    assert active_parts(page) == []


def test_markup_in_every_name_stays_text_in_the_exported_page():
    def mark_up(data):
        result = data["result"]
        data.update(dict.fromkeys(["hypothesis", "verdict", "notes", "tags"], MARKUP))
        result.update(title=MARKUP, sentence=MARKUP)
        result["table"]["columns"][0] = result["table"]["rows"][0][0] = MARKUP
        for named in (result["bot"], result["designs"][0], *result["estimates"]):
            named["name"] = MARKUP

    journal = copied()
    for entry in journal:
        rewritten(journal, entry, mark_up)
    journal.export("all.html")
    page = Path("all.html").read_text(encoding="utf-8")
    assert page.count("<svg") == len(journal) == len(ENTRIES)
    assert active_parts(page + journal._repr_html_()) == []


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"colour": "url(x)"}, "colour: "),
        ({"rows": [[1, float("nan"), 0, 0]]}, "rows, entry 1, entry 2: "),
        ({"mark": "image"}, '"mark" is not known here'),
    ],
)
def test_a_panel_holds_only_figures_and_words(change, cause):
    data = next(
        each for each in map(json.loads, WITH_PANELS) if "bands" in each["result"]["panels"]
    )
    data["result"]["panels"]["bands"][0]["lines"][0].update(change)
    with pytest.raises(bz.JournalError, match=cause):
        entry_from(data, "changed", "changed.json")


def test_figures_that_do_not_fit_together_leave_the_rest_of_the_entry():
    journal = copied()
    id = rewritten(journal, of_kind(journal, "tune"), lambda d: d["result"].update(arguments={}))
    with pytest.raises(bz.JournalError, match="cannot be drawn"):
        journal[id].chart()
    assert "These figures cannot be drawn" in journal[id]._repr_html_()


@pytest.mark.parametrize("id", ["../out", "2026-/../../out", "2026-\\..\\out", "con", "", 7])
def test_a_merged_entry_lands_inside_the_folder_whatever_its_id(id):
    Path("in.jsonl").write_text(json.dumps(json.loads(ENTRIES[0]) | {"id": id}))
    [entry] = bz.Journal("journal").merge("in.jsonl").added
    assert entry.id.startswith(entry.recorded.date().isoformat())
    assert list(Path().rglob("*.json")) == [Path("journal", f"{entry.id}.json")]


def test_an_entry_names_no_file_and_no_option():
    journal = copied()
    Path("cards.csv").write_bytes((STORED.parent / "braziers-cards.csv").read_bytes())
    entry = of_kind(journal, "simulate")
    rewritten(journal, entry, lambda data: data["result"].update(arguments={"client": "x"}))
    with pytest.raises(bz.JournalError, match='"client" is not an argument of simulate'):
        journal.rerun(entry.id)
    rewritten(journal, entry, lambda data: data["result"]["designs"][0].update(cards="cards.csv"))
    assert "cards" in journal.damaged[f"{entry.id}.json"]


@settings(
    max_examples=150,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
@given(st.sampled_from(ENTRIES + WITH_PANELS + OF_ITEMS), st.data())
def test_a_changed_entry_works_or_is_refused_clearly(text, source):
    data = json.loads(text)
    holder = source.draw(st.sampled_from([data, *[data.get("result") or data["item"]] * 3]))
    while True:
        keys = list(holder) if isinstance(holder, dict) else range(len(holder))
        key = source.draw(st.sampled_from(keys))
        inner = holder[key]
        if not (inner and isinstance(inner, dict | list) and source.draw(st.integers(0, 4))):
            break
        holder = inner
    if source.draw(st.integers(0, 5)):
        holder[key] = source.draw(VALUES)
    else:
        del holder[key]
    try:
        entry = entry_from(data, "fuzzed", "fuzzed.json")
    except bz.JournalError as fault:
        message = str(fault)
    else:
        message = None
    if message:
        assert message.startswith("fuzzed.json")
        return
    assert entry_from(json.loads(entry._text), "fuzzed", "again")._text == entry._text
    assert active_parts(entry._repr_html_()) == []
    width = entry.table.width
    assert "item" in data or width == len(data["result"]["table"]["columns"])
    stop = threading.Event()
    stop.set()
    with suppress(bz.BraziersError, bz.Stopped):
        bz.Journal().rerun(entry, progress=False, stop=stop)


def test_links_in_the_folder_lead_no_writing_outside_it():
    journal = copied()
    entry, file = journal[0], file_of(journal, journal[0])
    outside = file.rename("outside.json")
    try:
        file.symlink_to(outside.absolute())
    except OSError:
        pytest.skip("This system makes no symbolic links.")
    journal.edit(entry, verdict="Inside")
    (journal.path / ".lock").unlink(missing_ok=True)
    (journal.path / ".lock").symlink_to(outside.absolute())
    with suppress(bz.JournalError):
        journal.edit(entry, notes="Inside")
    assert outside.read_bytes() == (STORED / file.name).read_bytes()
