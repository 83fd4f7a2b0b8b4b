"""Options and picks in hints, reviews, a bot's moves, Undo, a page and `playtest`.

Every player here is a script.
"""

import pytest

import braziers as bz
from braziers.playtests.analysis import costliest, luck
from braziers_widgets import play
from tests.page.support import joined
from tests.rules.text_support import FACE_VALUE, NEUTRAL
from tests.support import post
from tests.widgets.page import ask, click, eventually

CARDS = {
    "Fork": "To place this, discard a card. Choose one: lose 99 HP; or heal 1.",
    "Dart": "Unplayable. When you discard this, deal 90 damage.",
    "Stone": "Unplayable.",
}
PLACED = "place Fork 1 option 2"


@pytest.fixture
def design(ruleset):
    """Its one turn is won by placing Fork and picking Dart, and in no other way."""
    cards = [{"name": name, "element": "agni", "does": does} for name, does in CARDS.items()]
    rules = FACE_VALUE[ruleset] | NEUTRAL[ruleset] | {"turn_limit": 1}
    return bz.load(ruleset).replace(cards=cards, enemy=post({}, hp=90), **rules)


def act(board, command, **arguments):
    return ask(board, command, revision=board._view["revision"], **arguments)


def test_hints_rate_each_option_and_each_pick(design):
    board = play(design, seed=1)
    ask(board, "hints", wanted=True)
    hints = {each["move"]: each for each in eventually(lambda: board._advice.get("hints"))}
    assert sorted(hints) == sorted(board.game.legal_moves())
    assert "option 2" in hints[PLACED]["said"][0]
    click(board, PLACED)
    hints = eventually(lambda: board._advice.get("hints"))
    assert [(each["move"], each["chance"]) for each in hints] == [
        ("pick Dart", 1),
        ("pick Stone", 0),
    ]
    board.close()


def test_a_review_names_the_better_pick_and_the_bot_makes_it_after_undo(design):
    board = play(design, seed=1)
    click(board, PLACED, "pick Stone")
    act(board, "review")
    review = eventually(lambda: board._advice.get("review"))
    [mistake] = review["sections"][0]["moments"]
    assert mistake["text"] == "Turn 1: you chose to pick Stone. Better, by 100 points: pick Dart."
    act(board, "undo")
    assert board._view["scene"]["phase"] == "pick"
    act(board, "bot", name="expert", finish=True)
    eventually(lambda: not board._advice["playing"])
    assert (list(board.game.moves), board.game.outcome) == ([PLACED, "pick Dart"], "won")
    board.close()


def test_a_page_records_options_and_picks_and_playtest_judges_them(design, monkeypatch):
    monkeypatch.setattr(costliest, "EFFORT", 1_500)
    monkeypatch.setattr(luck, "MOST_PLAYS", 8)
    monkeypatch.setattr(luck, "DEALS", 10)
    tab = joined([design])
    tab.play("place Fork 2 option 1")
    tab.act("undo")
    tab.play(PLACED, "pick Stone", "roll", "end")
    bot = bz.Bot("learner", budget=0)
    result = bz.playtest(tab.download(), bot=bot, fights=100, seed=0, threads=1)
    [undo] = result.undos.to_dicts()
    assert "option 1" in undo["undone"]
    assert "option 2" in undo["then"]
    worst = result.costliest.row(0, named=True)
    assert (worst["played"], worst["better"]) == ("Pick Stone", "Pick Dart")
