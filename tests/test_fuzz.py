"""Whatever is typed or uploaded either works, all the way through, or raises our own error.

Inputs are valid ones with a few parts damaged, since pure noise never passes the first check.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import braziers as bz
from braziers.design import to_data
from braziers.design.files.reading import LISTS
from braziers.design.files.writing import toml
from braziers.play.loading import game_from_json
from braziers.play.scenario import run
from tests.design.test_workbooks import WORKBOOK_FOLDER, altered
from tests.support import played_out, random_moves, with_text

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

FIXTURES = Path(__file__).with_name("fixtures")
EFFORT = int(os.environ.get("BRAZIERS_FUZZ", "1"))
"""Set it to 20 or so for a deeper search."""


OUTCOMES = Counter()
"""How many inputs of the running test were accepted, and how many refused."""
FEWEST = 1 / 25
"""Of a test's inputs, at least this share must be accepted, and this share refused."""


def fuzz(examples, *strategies):
    """Make a test of a check. It would check little if its inputs were nearly all refused."""
    seeded = settings(
        max_examples=examples * EFFORT,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )

    def make_test(check):
        def test():
            OUTCOMES.clear()
            seeded(given(*strategies)(check))()
            assert min(OUTCOMES["accepted"], OUTCOMES["refused"]) >= FEWEST * examples * EFFORT

        return test

    return make_test


def stored(pattern):
    return [path.read_text(encoding="utf-8") for path in sorted(FIXTURES.glob(f"*/{pattern}"))]


WORDS = [
    "", " ", "agni", "AKASHA", "blank", "Shunya", "wells", "braziers", "primed", "won", "roll",
    "name", "version", "format", "card", "turn", "slots", "cards", "hp", "cards.csv", ".",
    "does", "when", "once", "random", "Poison", "Heat", "Vent", "Ash", "Stays.", "it is turn 2",
    "=1", "'", '"', "\\", "\0", "\ud83d", "\x85", "\u2028", "\ufeff", "İ", "ß", "²", "٣", "x" * 61,
]  # fmt: skip
NUMBERS = [0, 1, -1, 2, 3.0, 0.5, 120, 121, 500, 999, 99_999, 2**63 - 1, 2**63, 10**400, 1e308]
texts = st.sampled_from(WORDS) | st.text(max_size=8)
scalars = st.one_of(
    st.integers(0, 9), st.sampled_from([None, True, False, *NUMBERS]), texts, st.floats()
)
values = scalars | st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)


@st.composite
def damaged(draw, originals):
    """Data with a value or two replaced, dropped, doubled or put under another key."""
    data = json.loads(draw(st.sampled_from(originals)))
    for _ in range(draw(st.integers(1, 2))):
        inner = data
        while inner and isinstance(inner, (dict, list)):
            holder = inner
            key = draw(
                st.sampled_from(list(holder if type(holder) is dict else range(len(holder))))
            )
            inner = holder[key] if draw(st.integers(0, 4)) else None
        match draw(st.sampled_from(["replace", "replace", "drop", "move"])):
            case "replace":
                holder[key] = draw(values)
            case "drop":
                del holder[key]
            case "move" if isinstance(holder, list):
                holder.append(holder[key])
            case "move":
                holder[draw(st.just(key.upper()) | texts)] = holder.pop(key)
    return data


@st.composite
def garbled(draw, originals):
    """A file's bytes with a few stretches overwritten."""
    content = draw(st.sampled_from(originals)).encode()
    marks = st.sampled_from(
        [*",;\t|\"'\n\r=[]{}.#-", "\r\n", '"""', "1e9", "1.000", "nan", "9" * 5_000]
    )
    pieces = (marks | texts).map(lambda text: text.encode(errors="surrogatepass"))
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(content)))
        content = content[:at] + draw(pieces) + content[at + draw(st.integers(0, 6)) :]
    return content


def own_error(attempt):
    """What the attempt gives, or None if it raises one of our errors, fit to be shown."""
    try:
        result = attempt()
    except bz.BraziersError as error:
        assert 10 < len(str(error).encode()) < 20_000  # noqa: PT017 - an error is one good outcome
        OUTCOMES["refused"] += 1
        return None
    OUTCOMES["accepted"] += 1
    return result


def use_design(design):
    if design is None:
        return
    for path, cards in (("saved.toml", None), ("with-table.toml", "saved.csv")):
        design.save(path, cards=cards)
        assert bz.load(path) == design
    assert (repr(design.diff("wells")) + design._repr_html_()).encode()
    use_game(bz.Game(design, seed=1))


def use_game(game):
    if game is None:
        return
    list(islice(random_moves(game, 1), 6))
    assert (repr(game) + game._repr_html_() + "".join(game.unmet)).encode()
    game.save("saved.json")
    again = bz.Replay.load("saved.json").game()
    assert (again.log, again.notes, again.puzzle) == (game.log, game.notes, game.puzzle)
    assert run(json.dumps(game.scenario()), "exported").faults == []


VERBS = [
    "place",
    "roll",
    "reroll",
    "end",
    "draw",
    "clear",
    "swap",
    "give",
    "slide",
    "convert",
    "use",
]
ARGUMENTS = [
    "1",
    "4",
    "5",
    "weak",
    "jal",
    "vayu",
    "Ember Lash",
    "Noon Gale",
    "Vent",
    "Offering with",
    "Poison",
]
GAMES = [
    played_out(design).branch(at)
    for design in ("braziers", "wells", with_text("braziers"))
    for at in (0, 5, 9)
]
moves = st.tuples(
    st.sampled_from(VERBS) | texts, st.lists(st.sampled_from(ARGUMENTS) | texts, max_size=3)
).map(lambda parts: " ".join([parts[0], *parts[1]]))


@st.composite
def typed_moves(draw):
    """A game, and anything at all, or one of its legal moves with one word replaced or retyped."""
    game = draw(st.sampled_from(GAMES))
    if draw(st.booleans()):
        return game, draw(moves | values)
    words = str(draw(st.sampled_from(game.legal_moves()))).split()
    at = draw(st.integers(0, len(words) - 1))
    retyped = [words[at], words[at].upper(), f" {words[at]}\t"]
    words[at] = draw(st.sampled_from(retyped) | st.sampled_from(ARGUMENTS) | texts)
    return game, " ".join(words)


@fuzz(400, typed_moves())
def test_move_notation(typed):
    start, move = typed
    game = start.branch()
    own_error(lambda: game.play(move))
    assert game.moves in [start.moves, *([*start.moves, legal] for legal in start.legal_moves())]


DESIGNS = [json.dumps(to_data(bz.load(path))) for path in sorted(FIXTURES.glob("*/*.toml"))]


@fuzz(200, damaged(DESIGNS))
def test_design_values(data):
    parts = {key: data.get(key) for key in ("name", "rules", "cards", "enemy", *LISTS)}
    use_design(own_error(lambda: bz.Design(data.get("ruleset"), **parts)))
    lines = [f"{json.dumps(key)} = {toml(value)}" for key, value in data.items()]
    Path("design.toml").write_bytes("\n".join(lines).encode(errors="surrogatepass"))
    use_design(own_error(lambda: bz.load("design.toml")))


@fuzz(200, garbled(stored("*.toml")))
def test_design_files(content):
    for table in FIXTURES.glob("*/*.csv"):
        shutil.copy(table, ".")
    Path("design.toml").write_bytes(content)
    use_design(own_error(lambda: bz.load("design.toml")))


WITH_HEAT = bz.Design("wells", statuses=[{"name": "Heat"}])


@fuzz(250, garbled(stored("*.csv")))
def test_card_tables(content):
    Path("cards.csv").write_bytes(content)
    use_design(own_error(lambda: WITH_HEAT.replace(cards="cards.csv")))


WORKBOOKS = {
    "xl/worksheets/sheet2.xml": WORKBOOK_FOLDER / "deck.xlsx",
    "xl/sharedStrings.xml": WORKBOOK_FOLDER / "deck.xlsx",
    "content.xml": WORKBOOK_FOLDER / "deck.ods",
}


@fuzz(40, st.sampled_from(list(WORKBOOKS)), st.data())
def test_workbooks(part, data):
    """An attribute or a cell's text is replaced, since damaged XML is refused at once."""

    def damage(xml):
        pieces = re.split(r'((?<==")[^"]*|(?<=>)[^<]+)', xml)
        at = 2 * data.draw(st.integers(1, len(pieces) // 2))
        pieces[-at] = data.draw(st.sampled_from([*map(str, NUMBERS), "A0", "XFD9", "s", "e", ""]))
        return "".join(pieces)

    path = altered(WORKBOOKS[part], part, damage)
    use_design(own_error(lambda: bz.load("wells").replace(cards=path)))


@fuzz(100, st.text(max_size=12) | st.text("'\"=+-@,;\t|. 01eE%/\ufeff", max_size=6))
def test_names(name):
    design = bz.Design("braziers", cards=[])
    use_design(own_error(lambda: design.with_new_card(name, "agni", copies=5).replace(name=name)))


def open_json(text):
    try:
        return game_from_json(text, "upload.json")
    except bz.ReplayDiverged as fault:
        diverged = fault
    assert f"{diverged}{diverged.replay!r}{diverged.replay.turns._repr_html_()}".encode()
    return diverged.game


@fuzz(200, damaged(stored("*-replay.json")))
def test_replays(data):
    use_game(own_error(lambda: open_json(json.dumps(data))))


@fuzz(300, damaged(stored("*-scenario.json")))
def test_scenarios(data):
    result = run(json.dumps(data), "scenario.json")
    assert (result.name + "".join(result.faults)).encode(errors="backslashreplace")
    game = own_error(lambda: bz.Game.from_scenario(data, seed=1))
    if game and not result.faults:
        game.play(*game.puzzle.moves)
        assert game.unmet == []
    use_game(game)


@fuzz(100, garbled(stored("*.json")))
def test_json_text(content):
    use_game(own_error(lambda: open_json(content.decode(errors="surrogateescape"))))


AUDITED = """
import json, sys
from contextlib import suppress
from braziers import BraziersError
from braziers.play.loading import game_from_json

texts = json.load(sys.stdin)
watched = ("open", "exec", "compile", "import", "os.", "pickle.", "sub")
for text in texts["sound"]:
    game_from_json(text, "upload.json")
sys.addaudithook(lambda event, _: event.startswith(watched) and print(event))
for text in texts["baited"]:
    with suppress(BraziersError):
        game_from_json(text, "upload.json")
print("and now one:")
open("cards.csv").close()
"""


def baited(text):
    """The file with each value in turn made the path of a card table, and then Python code."""
    data = json.loads(text)
    for holder in [data, *(part for part in data.values() if isinstance(part, dict))]:
        for key, value in list(holder.items()):
            for holder[key] in ("cards.csv", "__import__('os').getcwd()"):
                yield json.dumps(data)
            holder[key] = value


def test_a_strangers_replay_or_scenario_opens_no_other_file_and_runs_no_code():
    """In a process of its own, since an audit hook cannot be removed."""
    Path("cards.csv").write_text("name,element\nAsh,agni")
    sound = stored("*.json")
    texts = {"sound": sound, "baited": [each for text in sound for each in baited(text)]}
    heard = subprocess.check_output(
        [sys.executable, "-c", AUDITED], input=json.dumps(texts), text=True, timeout=60
    )
    assert heard.splitlines() == ["and now one:", "open"]
