"""A designer's rule book: that of the ruleset's base, changed by the docstrings."""

import ast
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from braziers.core.elements import SLOTS, WHEEL
from braziers.core.settings import PERCENT
from braziers.errors import if_misspelt
from braziers.frame.source import Written
from braziers.schema.own import Kept, OwnRules
from braziers.schema.rulebook import (
    InPlay,
    Rulebook,
    RuleLine,
    Section,
    Slot,
    Track,
    line,
    lines,
    say,
)
from braziers.schema.settings import Multiplier, declarations

KEPT, MOVES, MORE = "What you keep", "Moves", "More rules"
CHANGES = "Rules that come before all others"
"""These four are headings."""
START = "Start"
TERMS = {
    "start_turn": START,
    "after_place": "Place",
    "refuse_place": "Place",
    "roll": "Roll",
    "after_roll": "Roll",
    "end_turn": "End the turn",
}
ALWAYS_ADD = ("after_place", "after_roll", "roll")
PLACEHOLDER = re.compile(r"\{(?:self\.)?(\w+)\}")
OWN_TERM = re.compile(r"(\w[\w' ]{0,24}): +(.+)")
UNSAID = "This ruleset changes that."
"""It follows a line of the base whose rule is replaced by a method with no docstring."""
WHEN = {"before": "Only before the roll.", "after": "Only after the roll.", None: ""}


class Passage(NamedTuple):
    term: str
    text: str
    adds: bool
    """To the base's line with that term, which it otherwise replaces."""
    is_move: bool = False


def one_line(text: str) -> str:
    return " ".join(text.split())


def passage_of(kind: Any, node: ast.FunctionDef, calls_super: bool) -> list[Passage]:
    """A docstring may start with a term of its own, as in "Clogs: they never choke"."""
    name, text = node.name, one_line(ast.get_docstring(node) or "")
    is_refusal = name.startswith("refuse_")
    move = next((it for it in kind.MOVES[6:] if it.method == name.removeprefix("refuse_")), None)
    replaces = hasattr(kind.__base__, name) and not is_refusal
    if not text and not replaces and (is_refusal or not move):
        return []
    term = (
        TERMS.get(name) or (move.word if move else name.strip("_")).replace("_", " ").capitalize()
    )
    if name not in TERMS and not move and (found := OWN_TERM.fullmatch(text)):
        term, text = found[1], found[2][0].upper() + found[2][1:]
    if move and move.is_own and not is_refusal:
        text = say(text or "You may make this move.", not move.rolls and WHEN[move.when])
    if not text and replaces and name not in TERMS:
        text = UNSAID
    adds = calls_super or is_refusal or name in ALWAYS_ADD
    adds |= text == UNSAID
    return [Passage(term, text, adds, bool(move))] if text or not adds else []


def check_placeholders(written: Written, node: ast.AST, text: str, settings: type) -> None:
    known = declarations(settings)
    for name in PLACEHOLDER.findall(text):
        if name not in known:
            words = f"Its words have {{{name}}}, which is no setting."
            raise written.error(node, words + if_misspelt(name, known))


def filled(text: str, rules: Any) -> str:
    def value(found: re.Match[str]) -> str:
        settings: Any = type(rules)
        number, kind = getattr(rules, found[1]), declarations(settings)[found[1]].kind
        if isinstance(number, bool):
            return "on" if number else "off"
        return f"{number / PERCENT:g}" if isinstance(kind, Multiplier) else str(number)

    return PLACEHOLDER.sub(value, one_line(text))


def plain_rulebook(fight: Any, play: InPlay) -> Rulebook:
    return Rulebook(
        steps=(
            line("Place", "Put any cards from your hand into the empty slots, 1 to 4."),
            line("Roll", "You must roll. After that you can place no more cards."),
            line("End the turn", "The number die picks a slot, whose card fires."),
        ),
        sections=(
            Section(
                "Cards in slots",
                lines(
                    line("Fires", "Do what the card says, and discard it."),
                    play.akasha and line("Akasha", "Such a card is exhausted when it fires."),
                ),
            ),
        ),
        defences=("Block",),
        text=lines(
            play.stays and line("Stays", "The card keeps its slot, unless it is exhausted.")
        ),
        elements={},
        slots=(Slot("", "", (), ()),) * SLOTS,
        tracks=(),
    )


def number_of(given: int | str | None, rules: Any) -> Any:
    return getattr(rules, given) if isinstance(given, str) else given


def kept_line(kept: Kept, rules: Any) -> RuleLine:
    start, most = number_of(kept.start, rules), number_of(kept.most, rules)
    return line(
        kept.label,
        filled(kept.meaning, rules),
        kept.per == "element" and "Each of Agni, Jal, Vayu and Prithvi has its own.",
        start and not isinstance(start, bool) and f"At the start: {start}.",
        most is not None and f"At most: {most}.",
    )


def tracks_of(kept: Kept, rules: Any) -> list[Track]:
    start, most = int(number_of(kept.start, rules)), number_of(kept.most, rules)
    most = 1 if isinstance(kept.start, bool) else most
    if kept.per == "element":
        return [Track(f"{each.title()} {kept.label}", start, most, each) for each in WHEEL]
    return [] if kept.per else [Track(kept.label, start, most, note=filled(kept.meaning, rules))]


def is_about(rule: RuleLine, term: str) -> bool:
    """As "PURE ×2" is about PURE and "Jal: Redirect" about Jal, but not "Spin again" about Spin."""
    return term.lower() in (rule.term.lower(), re.split(r" ×|: ", rule.term.lower())[0])


def with_passage(book: Rulebook, passage: Passage, heading: str) -> Rulebook:
    def changed(old: str) -> str:
        return say(passage.adds and old, passage.text) or say(old, old and UNSAID)

    def within(given: Sequence[RuleLine]) -> tuple[RuleLine, ...]:
        return tuple(
            each._replace(text=changed(each.text)) if is_about(each, passage.term) else each
            for each in given
        )

    if passage.term == START:
        return replace(book, turn_start=changed(book.turn_start))
    every = [*book.steps, *(each for section in book.sections for each in section.lines)]
    if any(is_about(each, passage.term) for each in every):
        sections = tuple(each._replace(lines=within(each.lines)) for each in book.sections)
        return replace(book, steps=within(book.steps), sections=sections)
    return with_lines(book, heading, lines(line(passage.term, passage.text)))


def with_lines(book: Rulebook, heading: str, more: Sequence[RuleLine]) -> Rulebook:
    """A section that is new comes before the others."""
    sections = {each.heading: each for each in book.sections}
    if heading not in sections:
        sections = {heading: Section(heading, ())} | sections
    sections[heading] = sections[heading]._replace(lines=(*sections[heading].lines, *more))
    return replace(book, sections=tuple(sections.values()))


def own_rulebook(
    base: Callable[[Any, InPlay], Rulebook],
    overview: str,
    own: OwnRules,
    kept: Sequence[Kept],
    passages: Sequence[Passage],
) -> Callable[[Any, InPlay], Rulebook]:
    """`kept` is what this class adds to its base."""
    kept = [each for each in kept if each.is_shown]

    def rulebook(fight: Any, play: InPlay) -> Rulebook:
        book, rules = base(fight, play), fight.rules
        changes = CHANGES if own.built_in else MORE
        for passage in passages:
            heading = MOVES if passage.is_move and not own.built_in else changes
            book = with_passage(book, passage._replace(text=filled(passage.text, rules)), heading)
        paragraphs = [RuleLine("", filled(each, rules)) for each in overview.split("\n\n")[1:]]
        book = with_lines(book, changes, paragraphs)
        book = with_lines(book, KEPT, lines(*(kept_line(each, rules) for each in kept)))
        markers = tuple(each.label for each in kept if each.per in ("slot", "card"))
        return replace(
            book,
            slots=tuple(slot._replace(markers=slot.markers + markers) for slot in book.slots),
            tracks=(*book.tracks, *(track for each in kept for track in tracks_of(each, rules))),
        )

    return rulebook
