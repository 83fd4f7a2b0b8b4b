"""A position as the page draws it. `src/board/types.ts` mirrors these shapes.

Nothing here is hidden from the player: the draw pile goes out sorted, and no future roll is read.
"""

from collections.abc import Callable
from typing import Any

from braziers.core.combat import shunya_threshold, weakened
from braziers.core.dice import NO_ROLL
from braziers.core.effects import INTENT_EFFECTS
from braziers.core.elements import element_name, number_name
from braziers.core.fight import NO_CARD, Fight, Fighter, Phase
from braziers.core.intents import attack_on, intent_on
from braziers.core.moves import Action
from braziers.core.words import Event, mid_sentence
from braziers.play.forecast import Forecast, face_odds, forecast, odds
from braziers.play.referee import Referee
from braziers.schema.moves import Argument
from braziers.schema.position import Outcome
from braziers_widgets.pages.common.widget import Data

from .rulesets import VIEWS
from .rulesets.view import Highlight, amounts


def scene(referee: Referee, fight: Fight) -> Data:
    """What can be seen of a position, with no moves to make."""
    position = referee.describe(fight)
    awaited = fight.content.shunya != NO_CARD and not fight.shunya_arrived
    dice = {"number": number_name(fight.number), "element": element_name(fight.element)}
    return {
        "turn": fight.turn,
        "phase": position["phase"],
        "outcome": position["outcome"],
        "you": fighter(fight.player, fight.rules.player_hp),
        "enemy": fighter(fight.enemy, fight.content.enemy_hp)
        | {"shunyaAt": shunya_threshold(fight) if awaited else None},
        "intent": intent(referee, fight, fight.turn),
        "nextIntent": intent(referee, fight, fight.turn + 1),
        "dice": dice if fight.rolls else None,
        "hand": fight.hand.listed(),
        "piles": {
            "draw": sorted(fight.draw_pile.listed()),
            "discard": fight.discard_pile.listed(),
            "exhausted": fight.exhausted.listed(),
        },
        "table": VIEWS[referee.design.ruleset].table(referee, fight),
        "refusals": {},
        "said": {},
        "previews": {},
        "odds": [],
        "forecasts": {},
    }


def live_scene(referee: Referee, fight: Fight) -> Data:
    """A scene with every move: why it is refused, or else what it would do."""
    data, notation = scene(referee, fight), referee.notation
    for action in notation.candidates(list(dict.fromkeys(fight.hand.listed()))):
        move = notation.write(action)
        said, why = referee.in_words(fight, action), referee.objection(fight, action)
        data["refusals"][move] = why and f"Can't {mid_sentence(said)}: {why}"
        if why:
            continue
        data["said"][move] = said
        if Argument.CARD in notation.forms[action.verb].arguments:
            data["previews"][move] = preview(referee, fight, action)
        elif referee.rolls(action):
            data["odds"].append(odds_of(referee, fight, action))
        elif move == "end" or fight.phase == Phase.CHOOSING:
            data["forecasts"][move] = forecast_data(forecast(referee, fight, action))
    return data


def preview(referee: Referee, fight: Fight, action: Action) -> Data:
    events: list[Event] = []
    placed = referee.after(fight, action, NO_ROLL, lambda event, _: events.append(event))
    return VIEWS[referee.design.ruleset].preview(referee, placed, action.second, events)


def fighter(who: Fighter, full: int) -> Data:
    return {"hp": who.hp, "full": max(full, who.hp), "block": who.block, "weak": who.weak}


def intent(referee: Referee, fight: Fight, turn: int) -> Data:
    listed = referee.design.enemy.intents[intent_on(fight, turn)]
    attack = attack_on(fight, turn)
    damage = weakened(fight, fight.enemy, attack) if turn == fight.turn else attack
    effects = amounts(INTENT_EFFECTS, listed, damage=damage)
    return {
        "name": listed.name,
        "effects": [each for each in effects if each["amount"]],
        "beforeWeak": None if damage == attack else attack,
    }


def forecast_data(result: Forecast) -> Data:
    keys = ("dealt", "taken", "acts", "outcome", "choice")
    lines = [line._asdict() for line in result.lines]
    return {key: getattr(result, key) for key in keys} | {"lines": lines}


def odds_of(referee: Referee, fight: Fight, action: Action) -> Data:
    chances, highlights = odds(referee, fight, action), VIEWS[referee.design.ruleset].highlights

    def mean(measure: Callable[[Forecast], Any]) -> float:
        return float(sum(chance.probability * measure(chance.forecast) for chance in chances))

    def marks(result: Forecast) -> str:
        return "".join(each.symbol for each in highlights if any(map(each.is_in, result.events)))

    def highlighted(each: Highlight) -> Data:
        chance = mean(lambda result: any(map(each.is_in, result.events)))
        return {"label": each.label, "symbol": each.symbol, "chance": chance}

    return {
        "move": referee.notation.write(action),
        "numbers": [number_name(face) for face in face_odds(fight.rules.number_die)],
        "elements": [element_name(face) for face in face_odds(fight.rules.element_die)],
        "cells": [
            forecast_data(chance.forecast)
            | {
                "number": number_name(chance.roll.number),
                "element": element_name(chance.roll.element),
                "chance": str(chance.probability),
                "marks": marks(chance.forecast),
                "onRoll": [line._asdict() for line in chance.on_roll if line.tone != "move"],
            }
            for chance in chances
        ],
        "acts": mean(lambda result: result.acts),
        "dealt": mean(lambda result: result.dealt),
        "wins": mean(lambda result: result.outcome is Outcome.WON),
        "loses": mean(lambda result: result.outcome is Outcome.LOST),
        "stops": mean(lambda result: result.choice is not None),
        "highlights": list(map(highlighted, highlights)),
    }
