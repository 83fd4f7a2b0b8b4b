"""How the wells fill, and the law of each (W2, W4 to W7, W12)."""

from braziers.core.combat import hit, spend_block
from braziers.core.elements import BLANK, SLOTS, Element
from braziers.core.fight import emit
from braziers.core.modifiers import is_gain_stopped
from braziers.core.pauses import pause
from braziers.core.program import YOU, Moment, Thing
from braziers.core.queue import announce
from braziers.core.rule import rule, rule_of
from braziers.rulesets.wells import events
from braziers.rulesets.wells.state import RUNGS, WELLS, NullWell, Rung, State, Status
from braziers.rulesets.wells.vocabulary import Trigger, Word


@rule_of(State)
def rung_height(fight: State, rung: int) -> int:
    if rung == Rung.BLOCK:
        return fight.rules.ladder_block_at
    return fight.rules.ladder_unclog_at if rung == Rung.UNCLOG else fight.rules.ladder_fire_at


@rule_of(State)
def has_rung(fight: State, rung: int) -> bool:
    return fight.wells[Element.PRITHVI] >= rung_height(fight, rung)


@rule_of(State)
def move_ladder(fight: State, change: int) -> None:
    before = fight.wells[Element.PRITHVI]
    fight.wells[Element.PRITHVI] += change
    for rung in range(RUNGS):
        height = rung_height(fight, rung)
        if before < height and has_rung(fight, rung):
            emit(fight, events.RungReached(rung, height))
        elif before >= height and not has_rung(fight, rung):
            emit(fight, events.RungLost(rung, height))


@rule_of(State)
def is_stopped(fight: State, code: int) -> bool:
    """Whether text stops a gain in this well, or of Blunt."""
    return is_gain_stopped(fight, Thing.RULESET + code, YOU, 0)


@rule_of(State)
def fill(fight: State, well: int, amount: int) -> None:
    """What Jal cannot hold spills into Prithvi, even if Prithvi is silenced."""
    if well == Element.PRITHVI:
        move_ladder(fight, amount)
    elif well == Element.JAL:
        held = min(amount, max(0, fight.rules.jal_cap - fight.wells[well]))
        fight.wells[well] += held
        if amount > held and not is_stopped(fight, Element.PRITHVI):
            emit(fight, events.Spilled(amount - held, fight.rules.jal_cap))
            move_ladder(fight, amount - held)
            announce(fight, Moment.RULESET + Trigger.SPILLED, 0)
    else:
        fight.wells[well] += amount


@rule_of(State)
def drain(fight: State, well: int, amount: int) -> None:
    if well == Element.PRITHVI:
        move_ladder(fight, -amount)
    else:
        fight.wells[well] -= amount


@rule_of(State)
def pay(fight: State, well: int, amount: int) -> None:
    if amount > 0:
        drain(fight, well, amount)
        emit(fight, events.Paid(amount, well, fight.wells[well]))


@rule_of(State)
def choking_clogs(fight: State) -> int:
    return 0 if has_rung(fight, Rung.UNCLOG) else count_clogs(fight)


@rule_of(State)
def count_clogs(fight: State) -> int:
    clogs = 0
    for slot in range(SLOTS):
        clogs += fight.slots[slot].status == Status.CLOGGED
    return clogs


@rule_of(State)
def element_pour(fight: State, clogs: int) -> int:
    return max(fight.rules.pour - clogs, fight.rules.min_pour)


@rule
def is_silenced(well: int, clogs: int) -> bool:
    """Whether a blank passes this well by. Clogs silence from Prithvi backwards."""
    return well >= WELLS - clogs


@rule_of(State)
def as_dice_land(fight: State) -> None:
    if fight.rolls == 1 or fight.rules.rerolls_pour:
        pour_dice(fight)


@rule_of(State)
def pour_dice(fight: State) -> None:
    """Clogs and the Ladder are read once, before anything pours."""
    clogs = choking_clogs(fight)
    if fight.element != BLANK:
        pour_into(fight, fight.element, element_pour(fight, clogs), element_pour(fight, 0))
        return
    for well in range(WELLS):
        amount = 0 if is_silenced(well, clogs) else fight.rules.blank_pour
        pour_into(fight, well, amount, fight.rules.blank_pour)


@rule_of(State)
def pour_into(fight: State, well: int, amount: int, unchoked: int) -> None:
    if unchoked > 0 and not is_stopped(fight, well):
        emit(fight, events.Poured(amount, well, unchoked - amount))
        fill(fight, well, amount)


@rule_of(State)
def detonation(fight: State) -> int:
    return fight.wells[Element.AGNI] * fight.rules.detonate_damage


@rule_of(State)
def detonate_agni(fight: State) -> None:
    charge, damage = fight.wells[Element.AGNI], detonation(fight)
    fight.wells[Element.AGNI] = 0
    emit(fight, events.Detonated(damage, charge, fight.rules.detonate_damage))
    fight.memory.event_size, fight.memory.is_in_event = charge, True
    hit(fight, YOU, damage, 0, 0)
    fight.memory.is_in_event = False
    announce(fight, Moment.RULESET + Trigger.DETONATED, 0)
    pause(fight)
    fight.memory.event_size = 0


@rule_of(State)
def add_blunt(fight: State) -> None:
    if is_stopped(fight, Word.BLUNT):
        return
    fight.blunt += fight.rules.blunt_amount
    emit(fight, events.Blunted(fight.rules.blunt_amount, fight.blunt))
    announce(fight, Moment.RULESET + Trigger.BLUNTED, 0)


@rule_of(State)
def defend(fight: State, damage: int) -> tuple[int, int, int]:
    """Blunt waits for a hit, comes before your Block, and is all spent."""
    blunted = min(fight.blunt, damage)
    fight.blunt = 0
    return blunted, spend_block(fight.player, damage - blunted), 0


@rule_of(State)
def gust(fight: State) -> None:
    lost = fight.wells[Element.VAYU]
    if lost > 0:
        fight.wells[Element.VAYU] = 0
        emit(fight, events.Gusted(lost))


@rule_of(State)
def open_null_well(fight: State) -> None:
    """A sealed well never reopens."""
    if fight.null_well == NullWell.CLOSED:
        fight.null_well = NullWell.OPEN
        emit(fight, events.NullWellOpened(fight.rules.convert_from, fight.rules.convert_to))


@rule_of(State)
def convert_wells(fight: State, source: int, target: int) -> None:
    taken, given = fight.rules.convert_from, fight.rules.convert_to
    fight.null_well = NullWell.SEALED
    emit(fight, events.Converted(taken, source, given, target))
    drain(fight, source, taken)
    if not is_stopped(fight, target):
        fill(fight, target, given)
