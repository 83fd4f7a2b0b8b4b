"""What a newcomer could be told at a position, in the words of the design's rule book.

A rule is due once its term has turned up: in the log, in a legal move or in text that is in sight.
`src/page/guide.tsx` shows the first lesson that the player has not had.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, takewhile
from typing import NamedTuple

from braziers.page.browser.terms import Rule, Terms, sentences_with
from braziers.play.board.data import Data
from braziers.schema.rulebook import say

SHARED_CUES = (
    ("becomes the draw pile", "Cards", "discards", "Reshuffling"),
    ("is exhausted", "Cards", "exhausted", "Exhausted cards"),
    ("blank", "Dice", "", "Dice"),
    ("dice now show", "Changing a die", "", "Changing a die"),
)
"""Words of the log, the term that explains them, a word of the sentences that do, and a title."""


class Lesson(NamedTuple):
    title: str
    rule: str
    """From the rule book. A lesson is new to a player if its title or its rule is."""
    todo: str = ""
    """What to do on the board. Such a lesson is a step, and lasts for its turn."""
    cause: str = ""
    """What has brought it up."""
    mark: str = ""
    """What it points at, as `src/page/guide_marks.ts` reads it."""


def has_placed(log: list[Data]) -> bool:
    """In this turn."""
    turn = takewhile(lambda line: line["tone"] != "turn", reversed(log))
    return any(line["text"].startswith("You place ") for line in turn)


def each_once(lessons: Iterable[Lesson]) -> list[Data]:
    """Without those that the design has no rule for."""
    once: dict[tuple[str, str], Lesson] = {}
    for lesson in lessons:
        if lesson.rule or lesson.todo:
            once.setdefault((lesson.title, lesson.rule), lesson)
    return [lesson._asdict() for lesson in once.values()]


class Guide:
    def __init__(self, design: Data) -> None:
        """`design` is as the board shows it."""
        self._design, self._terms = design, Terms(design)
        self._explained: dict[str, list[Lesson]] = {}
        """By the line of the log."""

    def lessons(self, view: Data) -> Data:
        """`now` has all that is due, the most pressing first. `chosen` is for a chosen card."""
        return {
            "now": each_once(self._due(view)),
            "chosen": each_once(self._of_previews(view["scene"])),
        }

    def _due(self, view: Data) -> Iterator[Lesson]:
        scene, log = view["scene"], view["log"]
        moves = [
            [lesson for line in lines for lesson in self._of_line(line)]
            for _, lines in groupby(log, key=lambda line: line["move"])
        ]
        goes_on = not scene["outcome"]
        if goes_on:
            if len(view["codes"]) == 1:
                yield from self._opening(scene)
            yield from self._step(scene, has_placed(log))
            yield from self._opening(scene)
        yield from moves.pop()
        yield from self._possible(scene)
        for lessons in reversed(moves):
            yield from lessons
        if goes_on:
            yield from self._in_sight(scene)

    def _teach(self, rule: Rule, cause: str = "", mark: str = "") -> Iterator[Lesson]:
        for each in self._terms.needed_for(rule):
            yield Lesson(each.title, each.text)
        yield Lesson(rule.title, rule.text, cause=cause, mark=mark or rule.name)

    def _opening(self, scene: Data) -> Iterator[Lesson]:
        terms = self._terms
        yield Lesson("Goal", terms.text("Goal"), mark="health")
        intent = terms.intents[scene["intent"]["place"]]
        cause = f"{self._design['enemy']} means to use {intent.term} when you end this turn."
        yield Lesson("The enemy's intents", terms.text("Intents"), cause=cause, mark="intent")

    def _step(self, scene: Data, has_placed: bool) -> Iterator[Lesson]:
        """What the fight is waiting for."""
        text, ending = self._terms.text, self._terms.text("End the turn")
        if scene["picks"]:
            pick = scene["picks"][0]
            todo = f"For {pick['name']}, {pick['asks']}: choose a marked card."
            yield Lesson("Picking cards", text("Picking cards"), todo, mark="picks")
        elif "end" in scene["said"]:
            yield Lesson("End the turn", ending, "Choose End turn.", mark="end")
        elif "roll" in scene["said"]:
            if scene["previews"] and not has_placed:
                yield Lesson("Place", text("Place"), "Choose a card.", mark="hand")
            todo = "Roll once you have placed all you want." if scene["previews"] else "Roll now."
            rule = say(sentences_with("number die", ending), text("Roll"))
            yield Lesson("Roll", rule, todo, mark="roll")
        else:
            for rule_asked in self._terms.named_in(scene["phase"]):
                yield from self._teach(rule_asked, "You have a choice to make.", "choice")

    def _of_previews(self, scene: Data) -> Iterator[Lesson]:
        """On the first turn, whoever reads on is told the rules that the previews go by."""
        if not scene["previews"]:
            return
        todo = "Choose a marked place, or another card to compare."
        cause = f"Each place shows what the card would do if it {self._design['acts']} there."
        yield Lesson("Choose its place", "", todo, cause, "slots")
        if scene["turn"] == 1:
            for rule in self._terms.of_placing:
                yield from self._teach(rule)

    def _of_line(self, line: Data) -> list[Lesson]:
        text = line["text"]
        if line["tone"] == "pinned":
            return []
        if text not in self._explained:
            self._explained[text] = list(self._explain(text))
        return self._explained[text]

    def _explain(self, text: str) -> Iterator[Lesson]:
        terms = self._terms
        if not re.search(r"\b[Yy]ou draw |\bnothing\b", text):
            for rule in terms.named_in(text):
                yield from self._teach(rule, f"{text.removesuffix('.')}.")
        if any(text.startswith(f"{intent.term}: ") for intent in terms.intents):
            yield Lesson("The enemy acts", terms.text("The enemy acts"), cause=text)
        for words, term, word, title in SHARED_CUES:
            if words in text:
                yield Lesson(title, sentences_with(word, terms.text(term)), cause=text)

    def _possible(self, scene: Data) -> Iterator[Lesson]:
        """The moves besides the steps of a turn."""
        if not {"roll", "end"} & scene["said"].keys():
            return
        verbs = {"place", "roll", "end"}
        for move, said in scene["said"].items():
            verb, cause = self._terms.verb_of(move), f"Now possible: {said}."
            if verb == "use":
                for rule in self._terms.named_in(said):
                    yield from self._teach(rule, cause)
            elif verb not in verbs:
                verbs.add(verb)
                for rule in self._terms.of_verb(verb)[:1]:
                    yield from self._teach(rule, cause, verb)

    def _in_sight(self, scene: Data) -> Iterator[Lesson]:
        """What the fighters and the hand bring, before it has done anything."""
        design, terms = self._design, self._terms
        hand = [design["cards"][index] for index in scene["hand"]]
        if scene["turn"] > 1:
            yield Lesson("Each turn's start", terms.text("Start"))
            yield Lesson("Your hand", sentences_with("hand,", terms.text("Cards")), mark="hand")
        for card in hand:
            cause = f"{card['name']} is in your hand."
            if card["element"] == "akasha":
                yield Lesson("Akasha", terms.text("Akasha"), cause=cause)
            if card["tags"]:
                yield Lesson("Tags", terms.text("Tags"), cause=cause)
        if not (text := design["text"]):
            return
        place = scene["intent"]["place"]
        if text["intents"][place]["does"]:
            yield from self._teach(terms.intents[place], "This is the enemy's intent.", "intent")
        names = [name for who in ("you", "enemy") for name, _ in scene[who]["statuses"]]
        names += [each["name"] for each in (*text["traits"], *text["houseRules"])]
        for name in names:
            for rule in terms.named_in(name):
                yield from self._teach(rule)
        for each in (*hand, text["intents"][place], *text["traits"], *text["houseRules"]):
            for rule, sentence in terms.keywords_in(each["does"]):
                yield from self._teach(rule, f"{each['name']}: {sentence}")
