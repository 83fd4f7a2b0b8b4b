"""What the two intents that are shown will really do, found by letting the enemy act on a copy."""

from braziers.core.cards import blindfold, conceal
from braziers.core.dice import NO_ROLL
from braziers.core.elements import BLANK
from braziers.core.events import Attacked, EnemyGainedBlock, GotWeak
from braziers.core.fight import Fight, Phase, is_over
from braziers.core.pauses import reach
from braziers.core.program import NO_SENTENCE, Moment
from braziers.core.text_events import ActionSkipped, Capped, Modified
from braziers.core.words import Event
from braziers.errors import RulesError
from braziers.play.forecast import Happening
from braziers.play.referee import Referee, watched


def out_of_turn(fight: Fight) -> None:
    """Make a copy ready for a rule, even if it is over or was taken in the middle of a move."""
    fight.phase, fight.running, fight.queue.size = Phase.ROLLED, NO_SENTENCE, 0


def preview_intents(referee: Referee, fight: Fight) -> dict[int, list[Happening]]:
    """What the intents of this turn and the next do, by turn, if each turn is just ended.

    Dice that are not yet rolled pick no card, and set off only what any roll would. Any choice is
    skipped. Neither fighter is allowed to fall, so that each intent is seen whole.
    A turn is left out if time runs out before it, or if a designer's rule raises.
    """
    program, first = fight.content.program, fight.content.card_count
    of_intents = range(first, first + fight.content.intent_count)
    acted: dict[int, list[Happening]] = {}
    modifiers: list[Happening] = []
    known = fight.copy()

    def is_acting(now: Fight) -> bool:
        return now.running != NO_SENTENCE and program.sentences[now.running].source in of_intents

    def hear(event: Event, now: Fight) -> None:
        keep_standing(now)
        happening = Happening(event, referee.source(now), referee.line(event, now))
        if isinstance(event, Modified | Capped):
            modifiers.append(happening)
            return
        if isinstance(event, ActionSkipped) or is_acting(now):
            said = (each for each in (*modifiers, happening) if each.line.text)
            acted.get(now.turn, []).extend(said)
        modifiers.clear()

    def end_turn(copy: Fight) -> None:
        acted[copy.turn] = []
        if copy.phase == Phase.PLACE:
            out_of_turn(copy)
            copy.number = copy.element = BLANK
            reach(copy, Moment.ROLLED, 0)
        if copy.phase != Phase.CHOOSING:
            if copy.phase != Phase.ROLLED or copy.text.ending:  # No roll is still to be acted on.
                copy.rolls, copy.number = 0, BLANK
            out_of_turn(copy)
            referee.ruleset.play(copy, referee.notation.read("end"), NO_ROLL)
        while copy.phase == Phase.CHOOSING:
            referee.ruleset.play(copy, referee.notation.read("skip"), NO_ROLL)

    conceal(known)
    blindfold(known)
    keep_standing(known)
    try:
        watched(known, end_turn, hear)
        if not is_over(known):
            watched(known, end_turn, hear)
    except RulesError:  # These dice may be none that a designer's rule will ever meet.
        return {turn: happenings for turn, happenings in acted.items() if happenings}
    return acted


def keep_standing(fight: Fight) -> None:
    fight.player.hp, fight.enemy.hp = max(1, fight.player.hp), max(1, fight.enemy.hp)


def is_skipped(acted: list[Happening]) -> bool:
    return any(isinstance(each.event, ActionSkipped) for each in acted)


def hits_in(acted: list[Happening]) -> list[int]:
    """The damage of each hit, before any defence of yours."""
    attacks = (event for event, *_ in acted if isinstance(event, Attacked))
    return [each.damage + each.before_block + each.blocked + each.after_block for each in attacks]


def numbers_of(acted: list[Happening]) -> dict[str, int]:
    """What an intent's numbers and text come to, as its three numbers."""
    events = [each.event for each in acted]
    return {
        "damage": sum(hits_in(acted)),
        "block": sum(each.amount for each in events if isinstance(each, EnemyGainedBlock)),
        "weak": sum(each.amount for each in events if isinstance(each, GotWeak)),
    }
