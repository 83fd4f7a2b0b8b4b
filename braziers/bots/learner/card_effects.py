"""What each card's program does, summed by when it happens and by what it changes."""

from collections import defaultdict

from braziers.core.program import ENEMY, YOU, Instruction, Moment, Near, Op, Thing, Zone
from braziers.play.referee import Referee
from braziers.text.approximation import TYPICAL_COUNT, UNSURE
from braziers.text.statuses import BUILT_IN

Effects = defaultdict[tuple[str, str], float]
"""By when it happens and what it changes."""
ACTS, PLACING, WAITS, LASTS = WHENS = ("acts", "placing", "waits", "lasts")
KEYWORDS = ("exhausts", "stays", "is_ethereal", "is_unplayable")
AMOUNTS = ("damage", "block", "heal", "more damage", "less damage taken", "more block")
"""Like most built-in statuses, these are in units of HP."""
TYPICAL = {"damage": 8, "block": 8, "heal": 6, "weak": 2, "draw": 2, "Poison": 3, "Regen": 3}
TYPICAL |= dict.fromkeys(AMOUNTS[3:], 3)
"""Of any other effect, 1 is typical."""
POINTS_PER_PERCENT = 0.08
PLAIN_MOMENTS = (Moment.PLAIN, Moment.OTHERWISE, Moment.INSTEAD, Moment.ADDS)


def effect_names(referee: Referee) -> list[tuple[str, str]]:
    """The same for every design of a ruleset."""
    vocabulary = referee.ruleset.vocabulary
    whats = [*AMOUNTS, "weak", "draw", *BUILT_IN, "your status", "its status", "cards", "other"]
    whats += [each.name for each in vocabulary.counts if each.changes]
    whats += [each.words for each in vocabulary.effects]
    return [(when, what) for when in WHENS for what in whats] + [(ACTS, it) for it in KEYWORDS]


def modifier_of(moment: int) -> tuple[str, int]:
    if moment == Moment.DAMAGE + ENEMY:
        return "less damage taken", -1
    names = {Moment.DAMAGE + YOU: "more damage", Moment.BLOCK + YOU: "more block"}
    return {**names, Moment.ADDS: "damage"}.get(moment, "other"), 1


def change_of(referee: Referee, instruction: Instruction) -> tuple[str, int]:
    """What a gain of its target is called, and 1 or -1 for more or less of that."""
    thing, is_yours = instruction.target.thing, instruction.target.side == YOU
    if thing >= Thing.RULESET:
        return referee.names.counts[thing - Thing.RULESET], 1
    if thing == Thing.HP:
        return ("heal", 1) if is_yours else ("damage", -1)
    if thing == Thing.BLOCK:
        return ("block", 1) if is_yours else ("other", -1)
    name = "weak" if thing == Thing.WEAK else referee.names.statuses[instruction.target.which]
    if thing == Thing.STATUS and name not in BUILT_IN:
        return "your status" if is_yours else "its status", 1
    return name, 1 if is_yours != (name in ("weak", "Poison", "Vulnerable")) else -1


def effect_of(referee: Referee, instruction: Instruction, moment: int) -> tuple[str, float]:
    op, amount = (
        instruction.op,
        instruction.base + instruction.each * TYPICAL_COUNT / instruction.every,
    )
    if op == Op.DEAL:
        return "damage", amount * instruction.times
    if op == Op.DRAW:
        return "draw", amount
    if op in (Op.FLAT, Op.PERCENTAGE):
        what, sign = modifier_of(moment)
        return what, sign * instruction.times * amount * (
            1 if op == Op.FLAT else POINTS_PER_PERCENT
        )
    if op in (Op.GAIN, Op.GAIN_FOR_A_TIME, Op.DOUBLE, Op.LOSE, Op.PAY, Op.HALVE):
        what, sign = change_of(referee, instruction)
        return what, amount * (-sign if op in (Op.LOSE, Op.PAY, Op.HALVE) else sign)
    if op in (Op.ADD, Op.SHUFFLE_IN, Op.PICK, Op.EMPTY_HAND):
        return (
            "cards",
            amount if op < Op.PICK or instruction.target.thing == Thing.HAND else -amount,
        )
    own = {Op.RULESET + each.code: each.words for each in referee.ruleset.vocabulary.effects}
    return own.get(op, "other"), op != Op.LAST


def effects_of_cards(referee: Referee, unit: float) -> list[Effects]:
    """A sentence with a condition counts by half, and so does each of a card's options."""
    program = referee.content.program
    listeners = {each.sentence: each for each in program.listeners}
    effects = [
        defaultdict(float, {(ACTS, name): float(getattr(card, name)) for name in KEYWORDS})
        for card in program.cards
    ]
    for index, sentence in enumerate(program.sentences):
        if sentence.source >= len(effects):
            continue
        when = ACTS if sentence.moment in PLAIN_MOMENTS else WAITS
        listener = listeners.get(index)
        if listener and listener.zone == Zone.LASTING:
            when = LASTS
        elif sentence.moment == Moment.COST or (listener and listener.of_slot == Near.THIS):
            when = PLACING
        given, done = sentence.conditions, sentence.instructions
        is_sure = given.start == given.stop and sentence.moment != Moment.OTHERWISE
        for instruction in program.instructions[done.start : done.stop]:
            what, amount = effect_of(referee, instruction, sentence.moment)
            if what in AMOUNTS or (what in BUILT_IN and what != "Vulnerable"):
                amount /= unit
            effects[sentence.source][when, what] += amount if is_sure else UNSURE * amount
    return effects
