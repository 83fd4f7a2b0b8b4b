"""What a newcomer could be told at a position, in the words of the design's rule book.

A rule is due once its term has turned up: in the log, in a legal move or in a card's text.
`src/page/guide.tsx` shows the first lesson that the player has not had.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, takewhile
from typing import NamedTuple

from braziers.play.board.data import Data
from braziers.schema.rulebook import say

INTENTS, TEXT = "Its intents", "Reading text"
STEPS = ("Goal", "Intents", "Start", "Place", "Roll", "End the turn", "The enemy acts")
"""The position says when these are due."""
NOT_IN_THE_LOG = (*STEPS, "Cards", "Tags", "Dice", '"When"', '"Once"')
"""The log uses these words in passing."""
SHARED_CUES = (
    ("becomes the draw pile", "Cards", "discards", "Reshuffling"),
    ("is exhausted", "Cards", "exhausted", "Exhausted cards"),
    ("blank", "Dice", "faces", "Dice"),
    ("Turn 2", "Start", "", "A new turn"),
)
"""Words of the log, the term that explains them, a word of the sentences that do, and a title."""


class Lesson(NamedTuple):
    title: str
    rule: str
    """From the rule book. A lesson is new to a player if its title or its rule is."""
    todo: str = ""
    """What to do on the board. Such a lesson is a step, and lasts for its turn."""
    cause: str = ""
    """What has just brought it up."""
    mark: str = ""
    """What it points at: a name in `src/page/guide_marks.ts`, or a legal move."""


class Rule(NamedTuple):
    heading: str
    term: str
    text: str
    cue: str


def stems(text: str) -> str:
    """So that "Clogs" is found in "slot 2 is clogged". A word in capitals is found only so."""
    words = re.findall(r"\w+|[^\w\s.,:;()\"']", text)
    plain = (
        word if word.isupper() else re.sub(r"(?<=...)(ing|ed|es|e|s)$", "", word.lower())
        for word in words
    )
    return " ".join(["", *(re.sub(r"([a-z])\1$", r"\1", word) for word in plain), ""])


def cue_of(heading: str, term: str) -> str:
    """ "Jal: Redirect" goes by "Redirect", and "PURE ×2" by "PURE". No term is the heading's."""
    return stems(term.rpartition(": ")[2].partition(" ×")[0] or heading.partition(" ")[0])


def sentences_with(word: str, text: str) -> str:
    return say(*(each for each in re.split(r"(?<=\.) ", text) if word in each))


def has_placed(log: list[Data]) -> bool:
    """In this turn."""
    turn = takewhile(lambda line: line["tone"] != "turn", reversed(log))
    return any(line["text"].startswith("You place ") for line in turn)


class Guide:
    def __init__(self, design: Data) -> None:
        """`design` is as the board shows it."""
        self._design = design
        self._rules = [
            Rule(part["heading"], each["term"], each["text"], cue_of(part["heading"], each["term"]))
            for part in design["rulebook"]
            for each in part["lines"]
        ]
        self._general = [
            rule
            for rule in self._rules
            if rule.heading not in (INTENTS, TEXT) and rule.term not in NOT_IN_THE_LOG
        ]
        self._intents = [rule for rule in self._rules if rule.heading == INTENTS]
        names = {design["enemy"], *(card["name"] for card in design["cards"])}
        names |= {rule.term for rule in self._intents}
        self._names = sorted(names - {rule.term for rule in self._general}, key=len, reverse=True)
        self._explained: dict[str, list[Lesson]] = {}

    def lessons(self, view: Data) -> Data:
        """`now` has all that is due, the most pressing first. `chosen` is for a chosen card."""
        scene = view["scene"]
        latest, *earlier = self._of_moves(view["log"])
        if scene["outcome"]:
            due = [*latest, *(each for move in earlier for each in move)]
        else:
            opening, is_opening = list(self._opening(scene)), len(view["codes"]) == 1
            due = [
                *(opening if is_opening else ()),
                *self._asked(scene),
                *self._step(scene, has_placed(view["log"])),
                *opening,
                *latest,
                *self._possible(scene),
                *(each for move in earlier[::-1] for each in move),
                *self._in_sight(scene),
            ]
        once: dict[tuple[str, str], Lesson] = {}
        for lesson in due:
            if lesson.rule or lesson.todo:
                once.setdefault((lesson.title, lesson.rule), lesson)
        todo = (
            f"Each open place now previews what the card does if it {self._design['acts']} there. "
            "Choose one, or choose another card to compare."
        )
        return {
            "now": [lesson._asdict() for lesson in once.values()],
            "chosen": Lesson("Choose its place", "", todo, mark="slots")._asdict(),
        }

    def _text(self, term: str) -> str:
        return next((rule.text for rule in self._rules if rule.term == term), "")

    def _opening(self, scene: Data) -> Iterator[Lesson]:
        yield Lesson("Goal", self._text("Goal"), mark="health")
        intent = self._intents[scene["intent"]["place"]]
        cause = f"{self._design['enemy']} means to use {intent.term} when you end this turn."
        yield Lesson("The enemy's intents", self._text("Intents"), cause=cause, mark="intent")

    def _step(self, scene: Data, has_placed: bool) -> Iterator[Lesson]:
        ending = self._text("End the turn")
        if "end" in scene["said"]:
            yield Lesson("End the turn", ending, "Choose End turn.", mark="end")
        elif "roll" in scene["said"]:
            can_place = bool(scene["previews"])
            if can_place and not has_placed:
                yield Lesson("Place", self._text("Place"), "Choose a card.", mark="hand")
            todo = "Place more cards, or roll." if can_place else "Choose Roll."
            dice = sentences_with("number die", ending)
            yield Lesson("Roll", say(dice, self._text("Roll")), todo, mark="roll")

    def _asked(self, scene: Data) -> Iterator[Lesson]:
        """A choice that the fight is waiting for."""
        if scene["picks"]:
            pick = scene["picks"][0]
            todo = f"{pick['name']} has you {pick['asks']}. Choose a marked card."
            yield Lesson("Picking cards", self._text("Picking cards"), todo, mark="picks")
        elif not {"roll", "end"} & scene["said"].keys():
            for rule in self._named(scene["phase"], self._general):
                yield Lesson(rule.term, rule.text, cause="Choose below.", mark="choice")

    def _named(self, text: str, rules: Iterable[Rule]) -> list[Rule]:
        """The rules whose terms it has, in its order. A card's name is no term."""
        for name in self._names:
            if name in text:
                text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "·", text)
        words = stems(text)
        found = [rule for rule in rules if rule.cue in words]
        return sorted(found, key=lambda rule: words.index(rule.cue))

    def _teach(self, rule: Rule, cause: str = "", mark: str = "") -> Iterator[Lesson]:
        """After what it needs: its section's opening, and the rule that "Otherwise" answers."""
        section = [each for each in self._general if each.heading == rule.heading]
        before = section[: section.index(rule)] if rule in section else []
        for each in before:
            if not each.term or (each is before[-1] and rule.text.startswith("Otherwise")):
                yield Lesson(each.term or each.heading, each.text)
        yield Lesson(rule.term or rule.heading, rule.text, cause=cause, mark=mark)

    def _of_moves(self, log: list[Data]) -> list[list[Lesson]]:
        """For each move, newest first."""
        moves = [
            [lesson for line in lines for lesson in self._of_line(line)]
            for _, lines in groupby(log, key=lambda line: line["move"])
        ]
        return moves[::-1] or [[]]

    def _of_line(self, line: Data) -> list[Lesson]:
        text = line["text"]
        if line["tone"] == "pinned" or text.startswith("You draw "):
            return []
        if text not in self._explained:
            self._explained[text] = list(self._explain(text))
        return self._explained[text]

    def _explain(self, text: str) -> Iterator[Lesson]:
        for rule in self._named(text, self._general):
            if rule.term or rule.heading.partition(" ")[0] != "The":
                yield from self._teach(rule, text)
        if text.partition(": ")[0] in (rule.term for rule in self._intents):
            yield Lesson("The enemy acts", self._text("The enemy acts"), cause=text)
        for words, term, word, title in SHARED_CUES:
            if re.search(rf"\b{words}\b", text, re.IGNORECASE):
                yield Lesson(title, sentences_with(word, self._text(term)), cause=text)

    def _possible(self, scene: Data) -> Iterator[Lesson]:
        """A legal move is explained under its own term, or else by a rule that has its verb."""
        kinds = {
            said if move.startswith("use ") else move.partition(" ")[0]: move
            for move, said in reversed(scene["said"].items())
        }
        for kind, move in reversed(kinds.items()):
            if kind in ("place", "roll", "end", "pick") or "skip" in kinds:
                continue
            verb = stems(kind)
            rules = [rule for rule in self._general if rule.term and rule.cue in verb] or [
                rule for rule in self._general if f" {kind} " in rule.text
            ]
            for rule in rules[:1]:
                yield from self._teach(rule, f"Now possible: {scene['said'][move]}.", move)

    def _in_sight(self, scene: Data) -> Iterator[Lesson]:
        """What the fighters and the cards in hand bring, before it has done anything."""
        design = self._design
        if design["text"]:
            place = scene["intent"]["place"]
            if design["text"]["intents"][place]["does"]:
                yield from self._teach(self._intents[place], "This turn's intent.", "intent")
            had = [name for who in ("you", "enemy") for name, _ in scene[who]["statuses"]]
            had += [trait["name"] for trait in design["text"]["traits"]]
            for rule in self._general:
                if rule.term in had:
                    yield from self._teach(rule)
        for card in (design["cards"][index] for index in scene["hand"]):
            cause = f"{card['name']} is in your hand."
            if card["element"] == "akasha":
                yield Lesson("Akasha", self._text("Akasha"), cause=cause)
            if card["tags"]:
                yield Lesson("Tags", self._text("Tags"), cause=cause)
            if card["does"]:
                words = stems(card["does"])
                for rule in self._rules:
                    if rule.heading == TEXT and rule.term and rule.cue in words:
                        yield from self._teach(rule, f"{card['name']}: {card['does']}")
        if scene["turn"] > 1:
            yield Lesson("Your hand", sentences_with("hand,", self._text("Cards")), mark="hand")
