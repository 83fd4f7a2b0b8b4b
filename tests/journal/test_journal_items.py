"""Fights, designs, tables, charts and notes are entries like any other."""

import csv
import json
import sys
from base64 import b64decode
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from pathlib import Path

import altair as alt
import polars as pl
import pytest

import braziers as bz
from braziers.journal.entry import entry_from
from braziers.journal.entry_file import VERSION
from braziers.play.replay import replay_text
from braziers_widgets import journal as widget
from braziers_widgets import play
from tests.journal.journals import ITEMS, MARKUP, active_parts, items, of_kind, rewritten
from tests.widgets.page import ask, refusal

KINDS = ("fight", "design", "table", "chart", "note")
FRAME = pl.DataFrame({"card": ["Gale", "Shunya"], "worth": [0.25, -1.5]})


def bars(**options):
    return alt.Chart(FRAME, **options).mark_bar().encode(x="card", y="worth")


def noted(design="braziers"):
    game = bz.Game(design, seed=3)
    game.play("roll", "end", "roll")
    game.note("Nothing to place", at=1)
    return game


def read_back(thing):
    bz.Journal().record(thing)
    return bz.Journal()[0]


@pytest.mark.parametrize("design", ["braziers", "wells-expansion"])
def test_a_fight_comes_back_as_its_replay_and_a_design_as_itself(design):
    game = noted(design)
    for thing in (game, bz.Replay.of(game), play(game, autosave=None)):
        entry = read_back(thing)
        assert replay_text(entry.content) == replay_text(bz.Replay.of(game))
    assert (entry.seed, entry.fights, entry.designs) == (3, 1, (game.design,))
    assert entry.sentence.startswith("Unfinished on turn 2, after 3 moves")
    assert "Turn 1, Roll:" in entry._repr_html_()
    assert read_back(game.design).content == game.design


def test_a_polars_frame_comes_back_with_its_types():
    frame = pl.DataFrame(
        {
            "small": pl.Series([1, None, 3], dtype=pl.UInt8),
            "seed": pl.Series([2**64 - 1, 0, None], dtype=pl.UInt64),
            "odd": [float("nan"), float("-inf"), 1e300],
            "narrow": pl.Series([0.1, 2, None], dtype=pl.Float32),
            "text": ["a\r\nb", "अग्नि", "NaN"],
            "outcome": pl.Series(["won", None, "lost"], dtype=pl.Enum(["won", "lost", "timeout"])),
            "kind": pl.Series(["a", "b", "a"], dtype=pl.Categorical),
            "day": [date(2026, 3, 1), None, None],
            "moment": [datetime(2026, 3, 1, 9, 5, 1, 7, tzinfo=UTC)] * 3,
            "clock": [time(9, 30)] * 3,
            "thought": [timedelta(seconds=1.5)] * 3,
            "price": [Decimal("1.50")] * 3,
            "hand": [["Gale"], [], None],
            "slot": [{"at": 1, "since": [date(2026, 1, 1)]}, None, {"at": None, "since": None}],
            "nothing": [None] * 3,
            "yes": [True, False, None],
        }
    )
    for given in (frame, frame.clear(), pl.DataFrame()):
        entry = read_back(given)
        assert entry.content.schema == given.schema
        assert entry.content.equals(given)
        assert "The recorded table" in entry._repr_html_()


def test_a_pandas_frame_comes_back_as_pandas_or_else_as_polars(monkeypatch):
    pandas = pytest.importorskip("pandas")
    frame = pandas.DataFrame(
        {
            "card": ["Gale", None, "Shunya"],
            "deck": pandas.Categorical(["b", "a", "b"], ["b", "a", "c"], ordered=True),
            "hp": [60, 60, 90],
            "worth": [0.25, float("nan"), 2.0],
            "seen": pandas.array([1, None, 3], dtype="Int64"),
            "day": pandas.to_datetime(["2026-03-01", None, "2026-03-02"]),
        }
    )
    summaries = [
        frame.pivot(index="deck", columns="hp", values="worth"),
        frame.groupby(["hp", "card"])[["worth"]].agg(["mean", "count"]),
        frame[["hp"]].describe(),
    ]
    for given in (*summaries, frame[1:], frame):
        pandas.testing.assert_frame_equal(read_back(given).content, given)
    monkeypatch.setitem(sys.modules, "pandas", None)
    assert bz.Journal()[0].content["hp"].equals(pl.Series([60, 60, 90]))


def test_a_chart_comes_back_as_itself_and_is_shown_without_being_run(monkeypatch):
    chart = bars(title="Worth by card") + bars().mark_text().encode(text="card")
    with alt.data_transformers.enable("json"):
        entry = read_back(chart)
    monkeypatch.delattr("braziers.render.vega.Drawer.ask")
    assert entry.content.to_dict() == entry.chart().to_dict() == chart.to_dict()
    assert entry.title == "Worth by card"
    picture = entry._repr_html_().partition("base64,")[2].partition('"')[0]
    assert b">Shunya</text>" in b64decode(picture)


@pytest.mark.parametrize(
    "change",
    [
        {"data": {"url": "cards.csv"}},
        {"transform": [{"lookup": "card", "from": {"data": {"url": "a.csv"}, "key": "card"}}]},
        {"mark": "image"},
        {"mark": {"type": "bar", "fill": "URL(a.svg)"}},
        {"usermeta": {"embedOptions": {"config": "a.json"}}},
    ],
)
def test_a_stored_chart_that_would_load_something_is_refused(change):
    journal = items()
    id = rewritten(journal, of_kind(journal, "chart"), lambda d: d["item"]["spec"].update(change))
    assert "names a URL or a file" in journal.damaged[f"{id}.json"]


def test_a_column_may_be_called_url():
    assert read_back(alt.Chart(FRAME.rename({"card": "url"})).mark_bar().encode(x="url")).content
    assert bz.Journal()[0].title == "A chart of url"


@pytest.mark.parametrize(
    ("thing", "cause"),
    [
        (alt.Chart("cards.csv").mark_bar().encode(x="card:N"), "names a URL or a file"),
        (alt.Chart(FRAME), "Altair refuses the chart"),
        (alt.Chart(pl.DataFrame({"a": range(5_001)})).mark_bar(), "limit is 5,000 rows"),
        (pl.DataFrame({"a": range(5_001)}), "limit is 5,000 rows, and this table has 5,001"),
        (pl.DataFrame({"raw": [b"\0"]}), 'column "raw" cannot be kept'),
        (pl.DataFrame({"exact": [1]}).cast(pl.Datetime("ns")), 'column "exact" cannot be kept'),
        (" \n", "the note is empty"),
        (Path("fight.json"), "Open a file first"),
    ],
)
def test_what_cannot_be_kept_whole_is_refused_and_nothing_is_written(thing, cause):
    with pytest.raises(bz.JournalError, match=f"Can't record this: .*{cause}"):
        bz.Journal().record(thing)
    assert not Path("journal").exists()


def test_a_note_is_headed_by_its_first_line_and_edited_as_notes():
    entry = read_back("# Wells drags\n\nAfter turn **6**.")
    assert "wells-drags" in entry.id
    assert entry._repr_html_().count("Wells drags") == 1
    assert bz.Journal().edit(entry, notes="It does not").content == "It does not"


@pytest.mark.parametrize(
    "text",
    ["boss.toml", "Missing.TOML", " Wells\n", "my boss.toml", "mine", "fights/7.json", "cards.csv"],
)
def test_text_that_names_a_design_or_a_file_is_refused_with_both_ways_out(text):
    for file in ("boss.toml", "my boss.toml", "mine/design.toml"):
        bz.load("wells").save(file)
    with pytest.raises(bz.JournalError, match=r"Do you mean.*bz\.load.*notes="):
        bz.Journal().record(text, verdict="Too hard")
    assert not Path("journal").exists()
    assert bz.Journal().record("", notes=text).content == text


@pytest.mark.parametrize("text", ["Try boss.toml", "Wells drags", "https://example.invalid/a.json"])
def test_a_note_may_mention_a_file(text):
    bz.load("wells").save("boss.toml")
    assert bz.Journal().record(text).content == text


def test_a_key_keeps_one_entry_for_each_thing():
    journal, game = bz.Journal(), noted()
    for verdict in ("Dull", "Fine"):
        for thing in (game, game.design, FRAME, bars(), f"It is {verdict}"):
            journal.record(thing, key=type(thing).__name__, verdict=verdict)
    assert [entry.verdict for entry in journal] == ["Fine"] * 5
    assert of_kind(journal, "note").content == "It is Fine"
    game.note("Another thought")
    for thing in (game, game.design.replace(player_hp=9), FRAME[:1], bars(width=90)):
        assert journal.record(thing, key=type(thing).__name__).verdict == ""
    assert len(journal) == 9


def test_each_is_found_by_what_it_holds():
    words = {"hoarded": "fight", "player_hp": "design", "grindstone": "table"}
    for word, kind in (words | {"agni_level": "chart", "tuesday": "note"}).items():
        assert [entry.kind for entry in items(kind).search(word)] == [kind]


def test_each_goes_through_every_export():
    journal = items()
    for suffix in ("html", "csv", "jsonl"):
        journal.export(f"all.{suffix}")
    assert list(bz.Journal("other").merge("all.jsonl").added) == list(journal)
    with Path("all.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {row["kind"]: row["content"] + row["notes"] for row in csv.DictReader(file)}
    page = Path("all.html").read_text(encoding="utf-8")
    shown = {"fight": "hoarded", "design": "player_hp", "table": "Grindstone", "note": "Tuesday"}
    assert all(word in rows[kind] and word in page for kind, word in shown.items())
    assert "img-src data:" in page
    assert page.count("data:image/svg+xml;base64,") == 1


def test_an_export_takes_a_search_or_tags():
    journal = items()
    journal.export("some.jsonl", tags="Wells")
    journal.export("one.html", "HOARDED", tags=iter(["wells"]))
    assert [each.kind for each in bz.Journal("other").merge("some.jsonl").added] == [
        "note",
        "fight",
    ]
    assert "1 entry with &#34;HOARDED&#34; tagged" in Path("one.html").read_text(encoding="utf-8")
    with pytest.raises(bz.JournalError, match='no entries tagged "wels"'):
        journal.export("none.csv", tags="wels")
    assert not Path("none.csv").exists()


def test_a_designers_markup_stays_text():
    journal, design = bz.Journal(), bz.load("braziers").with_new_card(MARKUP, "agni", damage=1)
    game = bz.Game(design.replace(name=MARKUP), seed=1)
    game.note(MARKUP)
    for thing in (game, game.design, pl.DataFrame({MARKUP: [MARKUP]}), bars(title=MARKUP), MARKUP):
        journal.record(thing, verdict=MARKUP)
    rewritten(journal, of_kind(journal, "chart"), lambda d: d["item"].update(svg=f'">{MARKUP}'))
    journal.export("all.html")
    page = Path("all.html").read_text(encoding="utf-8")
    assert active_parts(page + journal.history(MARKUP)._repr_html_()) == []


@pytest.mark.parametrize("kind", KINDS[1:])
def test_what_asks_no_question_is_not_rerun(kind):
    journal = items()
    with pytest.raises(bz.JournalError, match=f"a {kind} asks no question"):
        journal.rerun(of_kind(journal, kind))


def test_a_fight_is_rerun_move_by_move_and_outlives_a_change_of_rules():
    journal = bz.Journal()
    entry = journal.record(noted())
    assert journal.rerun(entry).status == "identical"
    with pytest.raises(bz.JournalError, match="another bot or seed"):
        journal.rerun(entry, seed=2)
    id = rewritten(journal, entry, lambda data: data["item"]["replay"].update(seed=4))
    assert (journal.rerun(id).status, journal.rerun(id).holds) == ("changed", False)
    for words in ("diverges at", "Move 1:", "Nothing to place"):
        assert words in journal[id]._repr_html_()


def test_the_widget_opens_a_fight_and_a_design_and_writes_a_note():
    view = widget(items())
    fight, design = (of_kind(view.journal, kind) for kind in ("fight", "design"))
    ask(view, "open_fight", id=fight.id, move=2)
    assert view.boards[0].game.notes == fight.content.notes
    assert "no move 999" in refusal(view, "open_fight", id=fight.id, move=999)
    ask(view, "play", id=design.id, design=0)
    assert view.boards[0].game.design == design.content
    id = ask(view, "note", words={"notes": "A thought", "tags": "a, b"})
    assert (view.journal[id].content, view.journal[id].tags) == ("A thought", ("a", "b"))
    reruns = [ask(view, "read", id=each.id)["reruns"] for each in view.journal]
    assert reruns == [each.kind == "fight" for each in view.journal]
    view.close()


@pytest.mark.parametrize("path", ITEMS, ids=lambda path: path.stem)
def test_a_stored_item_opens_whole(path):
    written = json.loads(path.read_text(encoding="utf-8"))
    entry = entry_from(written, path.stem, path.name)
    assert json.loads(entry._text) == written | {"version": VERSION, "versions": {}}
    types = (bz.Replay, bz.Design, pl.DataFrame, alt.Chart, str)
    assert isinstance(entry.content, types[KINDS.index(entry.kind)])


def test_a_note_that_is_typed_in_the_widget_is_a_note_whatever_it_says():
    view = widget()
    id = ask(view, "note", words={"notes": "wells"})
    assert view.journal[id].content == "wells"
    view.close()
