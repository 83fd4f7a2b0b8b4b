"""The two intents that the board shows, with the numbers that they will really have."""

from braziers.core.cards import conceal
from braziers.core.combat import weakened
from braziers.core.effects import INTENT_EFFECTS
from braziers.core.events import Attacked, EnemyGainedBlock, GotWeak
from braziers.core.fight import Fight, is_over
from braziers.core.intents import attack_on, intent_on
from braziers.core.pauses import reach
from braziers.core.program import NO_SENTENCE, Moment
from braziers.core.text_events import Modified
from braziers.core.turns import begin_ending, close_turn, run_waiting
from braziers.core.words import Event
from braziers.play.forecast import Happening
from braziers.play.referee import Referee, watched
from braziers_widgets.pages.common.widget import Data

from .rulesets.view import amounts, in_full, of_kind, out_of_turn

MOST_HITS_LISTED = 4


def shown_intents(referee: Referee, fight: Fight) -> Data:
    acted = rehearsed(referee, fight) if fight.content.has_text else {}
    return {
        key: intent(referee, fight, turn, acted.get(turn))
        for key, turn in (("intent", fight.turn), ("nextIntent", fight.turn + 1))
    }


def intent(referee: Referee, fight: Fight, turn: int, acted: list[Happening] | None) -> Data:
    """Its damage is what comes at you, before any defence of yours."""
    place = intent_on(fight, turn)
    listed, hits = referee.design.enemy.intents[place], []
    if acted is None:
        attack = attack_on(fight, turn)
        numbers = {"damage": weakened(fight, fight.enemy, attack) if turn == fight.turn else attack}
    else:
        attacks = of_kind(Attacked, acted)
        attack = sum(each.listed + each.growth for each in attacks)
        hits = [each.damage + each.blunted + each.blocked + each.stood for each in attacks]
        numbers = {
            "damage": sum(hits),
            "block": sum(each.amount for each in of_kind(EnemyGainedBlock, acted)),
            "weak": sum(each.amount for each in of_kind(GotWeak, acted)),
        }
    return {
        "name": listed.name,
        "place": place,
        "effects": [each for each in amounts(INTENT_EFFECTS, listed, **numbers) if each["amount"]],
        "hits": hits_in_words(hits),
        "beforeWeak": None if numbers["damage"] == attack else attack,
        "lines": in_full(fight, acted or []),
    }


def hits_in_words(hits: list[int]) -> str:
    if len(hits) < 2:
        return ""
    if len(set(hits)) == 1:
        return f"{hits[0]} × {len(hits)}"
    return " + ".join(map(str, hits)) if len(hits) <= MOST_HITS_LISTED else f"{len(hits)} hits"


def rehearsed(referee: Referee, fight: Fight) -> dict[int, list[Happening]]:
    """What the intents of this turn and the next do, by turn, if no card takes effect meanwhile.

    Neither fighter is allowed to fall, so that each intent is seen whole.
    """
    program, first = fight.content.program, fight.content.card_count
    of_intents = range(first, first + fight.content.intent_count)
    acted: dict[int, list[Happening]] = {}
    modifiers: list[Happening] = []
    known = fight.copy()

    def hear(event: Event, now: Fight) -> None:
        keep_standing(now)
        happening = Happening(event, referee.source(now), referee.line(event, now))
        if isinstance(event, Modified):
            modifiers.append(happening)
            return
        if now.running != NO_SENTENCE and program.sentences[now.running].source in of_intents:
            said = (each for each in (*modifiers, happening) if each.line.text)
            acted.get(now.turn, []).extend(said)
        modifiers.clear()

    def idle_turn(copy: Fight) -> None:
        acted[copy.turn] = []
        begin_ending(copy)
        close_turn(copy)
        if not is_over(copy):
            run_waiting(copy)
            reach(copy, Moment.TURN_STARTS, 0)

    conceal(known)
    out_of_turn(known)
    keep_standing(known)
    watched(known, idle_turn, hear)
    if not is_over(known):
        watched(known, idle_turn, hear)
    return acted


def keep_standing(fight: Fight) -> None:
    fight.player.hp, fight.enemy.hp = max(1, fight.player.hp), max(1, fight.enemy.hp)
