"""The moves that house rules add: `use NAME`, and `use NAME with CARD`."""

from braziers.core import text_events
from braziers.core.cards import add, exhaust, remove
from braziers.core.counts import card_marks, read
from braziers.core.elements import NO_SLOT
from braziers.core.fight import Fight, Phase, emit
from braziers.core.hooks import reserved
from braziers.core.moves import ALLOWED, Reasons, Refusal, is_in_hand
from braziers.core.pauses import pause
from braziers.core.program import NO_CARD, Instruction, Op, Thing
from braziers.core.rule import rule
from braziers.core.sentences import perform
from braziers.core.words import Names


class Unusable(Reasons):
    SPENT = "it can be used once a {period}, and has been."
    CANNOT_AFFORD = "it costs {price} {what}{kept}, and you have {held}."
    NEEDS_CARD = 'it takes a card from your hand. Write "use {name} with CARD".'
    TAKES_NO_CARD = "it takes no card."
    WRONG_ELEMENT = "that card is not of the element that it takes."


@rule
def must_leave(fight: Fight, price: Instruction) -> int:
    """How much a price must leave: 1 HP, or whatever the ruleset reserves."""
    thing = price.target.thing
    if thing >= Thing.RULESET:
        return reserved(fight, thing - Thing.RULESET)
    return 1 if thing == Thing.HP else 0


@rule
def refuse_using(fight: Fight, index: int, card: int) -> int:
    program = fight.content.program
    move = program.moves[index]
    sentence = program.sentences[move.sentence]
    price = program.instructions[sentence.instructions.start]
    if fight.text.spent & sentence.once:
        return Unusable.SPENT
    if move.changes_dice and fight.phase == Phase.PLACE:
        return Refusal.NOT_ROLLED
    if card == NO_CARD:
        if move.takes_card:
            return Unusable.NEEDS_CARD
        if price.op != Op.PAY:
            return ALLOWED
        spare = read(fight, price.target, NO_SLOT, 0) - must_leave(fight, price)
        return ALLOWED if spare >= price.base else Unusable.CANNOT_AFFORD
    if not move.takes_card:
        return Unusable.TAKES_NO_CARD
    if not is_in_hand(fight, card):
        return Refusal.NOT_IN_HAND
    return Unusable.WRONG_ELEMENT if move.marks & ~card_marks(fight, card, 0) else ALLOWED


@rule
def use(fight: Fight, index: int, card: int) -> None:
    """The cost is paid before the effects are read."""
    move = fight.content.program.moves[index]
    emit(fight, text_events.Used(index, card, move.exhausts))
    if card != NO_CARD:
        remove(fight.hand, card)
        if move.exhausts:
            exhaust(fight, card)
        else:
            add(fight.discard_pile, card)
    perform(fight, move.sentence, NO_SLOT, 0)
    pause(fight)


def why_unusable(fight: Fight, index: int, reason: int, names: Names) -> str:
    program = fight.content.program
    sentence = program.sentences[program.moves[index].sentence]
    words: dict[str, object] = {"name": names.moves[index]}
    words["period"] = "turn" if sentence.once & program.renewed else "fight"
    if reason == Unusable.CANNOT_AFFORD:
        price = program.instructions[sentence.instructions.start]
        kept = must_leave(fight, price)
        words |= {
            "price": price.base,
            "what": names.thing(price.target.thing, price.target.which),
            "kept": f" and must leave {kept}" if kept else "",
            "held": read(fight, price.target, NO_SLOT, 0),
        }
    return Unusable(reason).sentence.format_map(words)
