"""The lessons that the web page's guide is given."""

import random

import pytest

import braziers as bz
from braziers.page.browser.guide import Guide
from braziers.page.pages import packed
from braziers.play.board.controller import BoardController, Host
from braziers.play.game import Game


class Learner:
    """A fight on a board, and what the guide has for it."""

    def __init__(self, design, seed=1):
        self.shown = packed(design).shown
        self.guide, self.game = Guide(self.shown), Game(design, seed)
        host = Host(lambda: None, lambda record, save: {}, self._see)
        self.board = BoardController(self.game, host)
        self.board.show(self.game)

    def _see(self, view):
        self.view, self.lessons = view, self.guide.lessons(view)

    @property
    def moves(self):
        return list(self.view["scene"]["said"])

    @property
    def titles(self):
        return [lesson["title"] for lesson in self.lessons["now"]]

    def lesson(self, title):
        return self.lessons["now"][self.titles.index(title)]

    def place(self):
        self.game.play(next(move for move in self.moves if move.startswith("place")))


def taught(design, fights=3):
    """Every lesson that comes up in random play."""
    lessons, chance = {}, random.Random(1)
    for seed in range(fights):
        learner = Learner(design, seed)
        while True:
            lessons |= {(each["title"], each["rule"]): each for each in learner.lessons["now"]}
            if learner.game.outcome:
                break
            learner.game.play(chance.choice(learner.moves))
    return list(lessons.values())


def lasting(name):
    """A design in which random play lives to see everything."""
    return bz.load(name).replace(player_hp=400)


def titles(lessons):
    return {lesson["title"] for lesson in lessons}


@pytest.mark.parametrize("name", ["braziers", "wells"])
def test_every_rule_is_taught_in_the_rule_books_words(name):
    design = lasting(name)
    rules = [lesson["rule"] for lesson in taught(design)]
    book = {
        sentence.removesuffix("."): section["heading"]
        for section in packed(design).shown["rulebook"]
        for line in section["lines"]
        for sentence in line["text"].split(". ")
    }
    said = {sentence.removesuffix(".") for rule in rules for sentence in rule.split(". ")}
    untaught = {each for each in book.keys() - said if book[each] != "Its intents"}
    deck = sum(card.copies for card in design.cards)
    assert untaught == {f"Shuffle your deck of {deck} cards", "Draw 4"}  # The page does these.
    assert said <= book.keys()


@pytest.mark.parametrize("name", ["braziers-expansion", "wells-expansion"])
def test_an_expansions_house_rules_and_statuses_are_taught(name):
    design = lasting(name)
    named = {rule.name for rule in design.house_rules} | {"Strength", "Changing a die"}
    assert named <= titles(taught(design, 1))


@pytest.mark.parametrize("name", ["braziers", "wells"])
def test_the_first_turn_follows_the_position(name):
    learner = Learner(bz.load(name))
    assert learner.titles == ["Goal", "The enemy's intents", "Place", "Roll"]
    assert learner.lessons["chosen"][0]["mark"] == "slots"
    learner.place()
    assert learner.titles[0] == "Roll"
    learner.game.undo()
    assert learner.titles[2] == "Place"
    learner.game.play("roll")
    assert learner.titles[:3] == ["End the turn", "Goal", "The enemy's intents"]
    assert learner.lessons["chosen"] == []


def test_a_first_move_that_is_a_pick_is_led_and_then_the_placing():
    design = bz.load("wells").with_house_rule("Toll", "At the start of the fight, discard a card.")
    learner = Learner(design)
    assert learner.titles[2] == "Picking cards"
    assert "Toll" in learner.lesson("Picking cards")["todo"]
    learner.game.play(learner.moves[0])
    assert learner.titles[0] == "Place"


def test_changed_numbers_show_and_absent_mechanics_do_not():
    design = bz.load("braziers").replace(player_hp=61, rupture_recoil=7)
    lessons = {each["title"]: each["rule"] for each in taught(design)}
    assert "You have 61 HP" in lessons["Goal"]
    assert "You take 7 recoil" in lessons["RUPTURE ×3"]
    assert "Reroll" in titles(taught(lasting("wells"), 1))
    assert "Reroll" not in titles(taught(lasting("wells").replace(reroll_limit=0), 1))


def test_a_lesson_stays_due_after_later_moves_and_goes_with_undo():
    learner = Learner(bz.load("wells"))
    learner.game.play("roll")
    learner.game.play("end")
    assert learner.lesson("The enemy acts")["cause"].startswith("Strike: you take 8")
    learner.game.play("roll")
    assert "The enemy acts" in learner.titles
    learner.game.undo()
    learner.game.undo()
    assert "The enemy acts" not in learner.titles


def test_a_rule_comes_after_those_that_it_needs():
    learner = Learner(bz.load("wells"))
    lessons = learner.guide._explain("Gale is PRIMED in slot 1.")
    assert [lesson.title for lesson in lessons] == ["LOCKED", "PRIMED"]


def test_names_and_notes_teach_nothing():
    design = bz.load("wells")
    design = design.with_card(design.cards[0].name, name="Weak Block", copies=30)
    learner = Learner(design)
    learner.game.play("place Weak Block 1")
    learner.game.note("Weak Block and clogs")
    assert not {"Weak", "Block", "Clogs"} & set(learner.titles)
