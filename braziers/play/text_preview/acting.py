"""What a card does as it resolves, or an intent as it acts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from braziers.core.elements import SLOTS
from braziers.core.hooks import card_in
from braziers.play.text_preview.lasting import aftermath
from braziers.play.text_preview.plays import Play, Role, Stage
from braziers.play.text_preview.stages import stages_for, supplied
from braziers.play.text_preview.subject import Subject
from braziers.play.text_preview.trials import (
    Line,
    Script,
    act,
    at_once,
    heard_from,
    line,
    negated,
    not_shown,
    played,
    readings,
)
from braziers.play.text_preview.words import Outcome, amounts_in_words, in_words, joined, outcome_of
from braziers.text import tree
from braziers.text.tree import Home, within

Acting = tree.Plain | tree.NextTurn | tree.Choose | tree.Instead | tree.Adds


class Acted(NamedTuple):
    """One play of it."""

    play: Play
    ran: frozenset[int]
    """The numbers of the sentences that ran."""
    readings: tuple[str, ...]
    outcome: Outcome


class Branch(NamedTuple):
    """Effects that run together: a sentence's, those of its `Otherwise`, or one option's."""

    number: int
    option: int
    held: tuple[tree.Condition, ...]
    effects: tuple[tree.Effect | tree.Amount, ...]
    waits: bool = False

    def ran_in(self, ran: frozenset[int], stage: Stage) -> bool:
        return self.number in ran and self.option in (0, stage.option)


def branches_of(subject: Subject) -> Iterator[Branch]:
    for sentence in subject.text.sentences:
        number = subject.number_of(sentence)
        match sentence:
            case tree.Plain(conditions, effects, otherwise):
                yield Branch(number, 0, conditions, effects)
                if otherwise:
                    yield Branch(number + 1, 0, negated(conditions), otherwise)
            case tree.NextTurn(conditions, effects):
                yield Branch(number, 0, conditions, effects, waits=True)
            case tree.Choose(options):
                yield from (Branch(number, at, (), each) for at, each in enumerate(options, 1))
            case tree.Instead(conditions, effect):
                yield Branch(number, 0, conditions, (effect,))
            case tree.Adds(conditions, amount=amount):
                yield Branch(number, 0, conditions, (amount,))


def acted(subject: Subject, stage: Stage) -> Acted | None:
    is_card = subject.home is Home.CARD
    if is_card and stage.number in range(SLOTS):
        stage = replace(stage, slot=stage.number or 0)
    play = played(subject, Script(stage, act))
    if not play or (is_card and not play.has_acted):
        return None
    heard = [each for each in play.heard if (each.role, each.turn) == (Role.ACTS, 0)]
    ran = frozenset(each.sentence or 0 for each in heard)
    outcome = outcome_of(heard, subject.names)
    outcome = outcome._replace(others=(*outcome.others, *fate_of(play)))
    now = [each for each in branches_of(subject) if not each.waits and at_once(each.effects)]
    shown = [each for each in now if each.ran_in(ran, stage)]
    held = [condition for each in shown for condition in each.held]
    if not ran:
        held = [condition for each in now for condition in negated(each.held)]
    at = () if is_card or any(subject.text.numbers) else heard
    said = readings(play, held, tuple(at_once(each.effects) for each in shown), at)
    return Acted(play, ran, tuple(said), outcome)


def says_its_fate(text: tree.Text) -> bool:
    return tree.Exhaust() in text.sentences or tree.Stays() in text.sentences


def fate_of(play: Play) -> Iterator[str]:
    """Where the card went, if its text says anything of that."""
    subject = play.subject
    if says_its_fate(subject.text):
        if subject.source in play.fight.exhausted.listed():
            yield "It is exhausted"
        elif card_in(play.fight, play.stage.slot) == subject.source:
            yield "It stays"


def acting_lines(subject: Subject, plain: Stage) -> Iterator[Line]:
    text, branches = subject.text, list(branches_of(subject))
    if not (branches or any(text.numbers) or says_its_fate(text)):
        return
    stage = supplied(plain, tuple(at_once(each.effects) for each in branches), subject)
    stages = [replace(stage, option=each.option) for each in branches if each.option] or [stage]
    seen = list(filter(None, (acted(subject, each) for each in stages)))
    if seen and subject.home is Home.CARD and not stages[0].option:
        slots = (slot for slot in range(SLOTS) if slot != seen[0].play.stage.slot)
        seen += filter(None, [acted(subject, replace(stage, slot=it, number=None)) for it in slots])
        yield from lines_by_slot(seen)
    else:
        yield from (each for found in seen for each in acted_line(found))
    for sentence in text.sentences:
        if isinstance(sentence, Acting):
            yield from conditional_lines(subject, stages[0], sentence, seen)
    for branch in branches:
        yield from later_lines(subject, branch, seen)


def place_of(found: Acted) -> str:
    subject, stage = found.play.subject, found.play.stage
    if subject.home is Home.INTENT:
        return "when it acts"
    where = f"in {subject.referee.slot_name(stage.slot)}"
    return f"option {stage.option}, {where}" if stage.option else where


def only_starts_things(found: Acted) -> bool:
    """Then the lines for what it starts say everything."""
    text = found.play.subject.text
    is_for_later = any(within(text, tree.Lasts)) or any(within(text, tree.NextTurn))
    return is_for_later and found.outcome == Outcome()


def acted_line(found: Acted, place: str = "") -> Iterator[Line]:
    if not only_starts_things(found):
        yield line([place or place_of(found), *found.readings], in_words(found.outcome))


def lines_by_slot(by_slot: Sequence[Acted]) -> Iterator[Line]:
    """The first slot in full, and then how the others differ, with like slots on one line."""
    first, referee = by_slot[0], by_slot[0].play.referee
    if len(by_slot) == SLOTS and len({(each.readings, each.outcome) for each in by_slot}) == 1:
        yield from acted_line(first, f"in any {referee.ruleset.vocabulary.slot_word}")
        return
    yield from acted_line(first)

    def likeness(found: Acted) -> object:
        """Lines of the log often name a slot, so only their number is compared."""
        outcome = found.outcome
        return found.readings, outcome.changes, outcome.hits, len(outcome.others)

    groups: dict[object, list[Acted]] = {likeness(first): []}
    for each in by_slot[1:]:
        groups.setdefault(likeness(each), []).append(each)
    for key, group in groups.items():
        if not group:
            continue
        slots = joined([referee.slot_name(each.play.stage.slot) for each in group], "or")
        outcomes = [each.outcome for each in group]
        if key == likeness(first) and set(outcomes) == {first.outcome}:
            yield line([f"in {slots}"], "the same")
        elif key == likeness(first):
            if amounts := amounts_in_words(first.outcome, outcomes):
                yield line([f"in {slots}"], amounts)
        elif len({each.others for each in outcomes}) > 1:
            yield from (each for found in group for each in acted_line(found))
        elif not only_starts_things(group[0]):
            yield line([f"in {slots}", *group[0].readings], in_words(*outcomes))


def conditional_lines(
    subject: Subject, stage: Stage, sentence: Acting, seen: list[Acted]
) -> Iterator[Line]:
    """A play in which its conditions hold and one in which they fail, unless `seen` has them."""
    number, conditions = subject.number_of(sentence), getattr(sentence, "conditions", ())
    for hold in (True, False) if conditions else (True,):
        if any((number in each.ran) == hold for each in seen):
            continue
        tried = (acted(subject, each) for each in stages_for(subject, stage, conditions, hold))
        if found := next((each for each in tried if each and (number in each.ran) == hold), None):
            seen.append(found)
            is_explained = hold or (isinstance(sentence, tree.Plain) and sentence.otherwise)
            failed = () if is_explained else readings(found.play, negated(conditions))
            if found.ran:
                yield from acted_line(found._replace(readings=(*found.readings, *failed)))
        elif hold:
            yield not_shown(number)


def later_lines(subject: Subject, branch: Branch, seen: Sequence[Acted]) -> Iterator[Line]:
    play = next((each.play for each in seen if branch.ran_in(each.ran, each.play.stage)), None)
    if not play:
        return
    lead = [f"option {branch.option}" if branch.option else ""]
    if branch.held and (branch.waits or not at_once(branch.effects)):
        lead += readings(play, branch.held)
    if branch.waits and at_once(branch.effects):
        heard = [each for each in heard_from(play, branch.number, Role.ACTS) if each.turn == 1]
        when = [*lead, "next turn", *readings(play, (), at_once(branch.effects), heard)]
        yield line(when, in_words(outcome_of(heard, subject.names)))
    yield from aftermath(subject, Script(play.stage, act), branch.effects, branch.number, lead)
