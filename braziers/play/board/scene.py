"""A position as the page draws it. `src/board/types.ts` mirrors these shapes.

A scene holds only what the player may see: the draw pile is sorted, and no future roll is read.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from braziers.core.combat import shunya_threshold
from braziers.core.dice import NO_ROLL
from braziers.core.elements import element_name, number_name
from braziers.core.fight import NO_CARD, Fight, Phase
from braziers.core.moves import Action, Verb, is_of_text
from braziers.core.program import ENEMY, YOU
from braziers.core.words import mid_sentence
from braziers.errors import RulesError
from braziers.play.board.data import Data
from braziers.play.forecast import Forecast, faces_after, forecast, odds, tried
from braziers.play.referee import Referee
from braziers.play.reminders import counts_so_far, lasting, owed_picks, turns_waited
from braziers.schema.position import Outcome
from braziers.schema.text_position import chosen, statuses_of

from .intents import shown_intents
from .neighbours import changes_to_others
from .prices import hand_prices
from .rulesets import view_of
from .rulesets.view import Highlight, cards_in, lines_data


def scene(referee: Referee, fight: Fight) -> Data:
    """What can be seen of a position, with no moves to make."""
    position = referee.describe(fight)
    awaited = fight.content.shunya != NO_CARD and not fight.shunya_arrived
    dice = {"number": number_name(fight.number), "element": element_name(fight.element)}
    return {
        "turn": fight.turn,
        "phase": position["phase"],
        "outcome": position["outcome"],
        "you": fighter(referee, fight, YOU),
        "enemy": fighter(referee, fight, ENEMY)
        | {"shunyaAt": shunya_threshold(fight) if awaited else None},
        **shown_intents(referee, fight),
        "used": list(chosen(referee.names.rules, fight.text.spent).values()),
        "waiting": waiting(referee, fight),
        "dice": dice if fight.rolls else None,
        "hand": fight.hand.listed(),
        "handPrices": hand_prices(referee, fight),
        "picks": picks(referee, fight),
        "soFar": counts_so_far(referee, fight),
        "slotNotes": slot_notes(referee, fight),
        "piles": {
            "draw": sorted(fight.draw_pile.listed()),
            "discard": fight.discard_pile.listed(),
            "exhausted": fight.exhausted.listed(),
        },
        "table": view_of(referee.ruleset).table(referee, fight),
        "refusals": {},
        "said": {},
        "previews": {},
        "odds": [],
        "forecasts": {},
        "fault": "",
    }


def live_scene(referee: Referee, fight: Fight) -> Data:
    """A scene with every move: why it is refused, or else what it would do."""
    data = scene(referee, fight)
    for action in referee.candidates(fight):
        move = referee.notation.write(action)
        try:
            add_move(data, referee, fight, action, move)
        except RulesError as fault:  # The other moves can still be played.
            said = mid_sentence(referee.in_words(fight, action))
            data["refusals"].setdefault(move, f"Can't {said}: its rule fails.")
            data["fault"] = data["fault"] or f"A rule can fail if you {said}. {fault}"
    return data


def add_move(data: Data, referee: Referee, fight: Fight, action: Action, move: str) -> None:
    said = referee.in_words(fight, action)
    if why := referee.objection(fight, action):
        data["refusals"][move] = f"Can't {mid_sentence(said)}: {why}"
        return
    data["refusals"][move] = ""
    data["said"][move] = said
    if referee.rolls(action):
        data["odds"].append(odds_of(referee, fight, action))
    elif action.verb == Verb.PLACE:
        data["previews"][move] = preview(referee, fight, action)
    elif action.verb == Verb.END or fight.phase == Phase.CHOOSING:
        data["forecasts"][move] = forecast_data(forecast(referee, fight, action))
    elif is_of_text(action.verb) or referee.ruleset.own:
        data["forecasts"][move] = move_forecast(referee, fight, action)


def preview(referee: Referee, fight: Fight, action: Action) -> Data:
    placed, happenings = tried(referee, fight, action, NO_ROLL)
    data = view_of(referee.ruleset).preview(referee, placed, action.second, happenings)
    return data | {"now": changes_to_others(referee, fight, placed, action.first) + data["now"]}


def move_forecast(referee: Referee, fight: Fight, action: Action) -> Data:
    """Of a move within the turn. After the roll, it adds what ending the turn would then do."""
    used, _ = tried(referee, fight, action, NO_ROLL)
    data = forecast_data(forecast(referee, fight, action))
    if is_of_text(action.verb) or referee.ruleset.state.MOVES[action.verb].is_own:
        del data["lines"][0]  # It only says that the move is made.
    if used.phase == Phase.ROLLED:
        with suppress(RulesError):  # The forecast of ending the turn reports that.
            data["then"] = forecast_data(forecast(referee, used, referee.notation.read("end")))
    return data


def fighter(referee: Referee, fight: Fight, side: int) -> Data:
    who = fight.player if side == YOU else fight.enemy
    full = fight.rules.player_hp if side == YOU else fight.content.enemy_hp
    statuses = list(statuses_of(fight, side, referee.names).items())
    return {
        "hp": who.hp,
        "full": max(full, who.hp),
        "block": who.block,
        "weak": who.weak,
        "statuses": statuses,
        "lasting": [
            {"name": each.source, "does": each.does, "time": each.time, "amount": each.amount}
            for each in lasting(referee, fight)
            if each.side == side
        ],
    }


def picks(referee: Referee, fight: Fight) -> list[Data]:
    return [
        {
            "name": each.source,
            "does": each.does,
            "asks": each.asks,
            "from": "discard" if each.is_from_discards else "hand",
        }
        for each in owed_picks(referee, fight)
    ]


def slot_notes(referee: Referee, fight: Fight) -> list[Data]:
    return [
        {
            "option": None if card == NO_CARD else fight.memory.options[slot] or None,
            "waited": turns_waited(fight, card, slot),
        }
        for slot, card in enumerate(cards_in(fight))
    ]


def waiting(referee: Referee, fight: Fight) -> list[Data]:
    names, sentences = referee.names, fight.content.program.sentences
    return [
        {"name": names.sources[sentences[index].source], "does": names.sentences[index]}
        for index in fight.text.waiting[: fight.text.waiting_count]
    ]


def forecast_data(result: Forecast) -> Data:
    return {
        "dealt": result.dealt,
        "taken": result.taken,
        "healed": result.healed,
        "enemyHealed": result.enemy_healed,
        "acts": result.acts,
        "outcome": result.outcome,
        "choice": result.choice,
        "lines": lines_data(result.lines),
    }


def odds_of(referee: Referee, fight: Fight, action: Action) -> Data:
    chances = odds(referee, fight, action)
    highlights = view_of(referee.ruleset).highlights
    numbers, elements = faces_after(referee, fight, action)

    def mean(measure: Callable[[Forecast], Any]) -> float:
        return float(sum(chance.probability * measure(chance.forecast) for chance in chances))

    def marks(result: Forecast) -> str:
        return "".join(each.symbol for each in highlights if any(map(each.is_in, result.events)))

    def highlighted(each: Highlight) -> Data:
        chance = mean(lambda result: any(map(each.is_in, result.events)))
        return {"label": each.label, "symbol": each.symbol, "chance": chance}

    return {
        "move": referee.notation.write(action),
        "numbers": list(map(number_name, numbers)),
        "elements": list(map(element_name, elements)),
        "cells": [
            forecast_data(chance.forecast)
            | {
                "number": number_name(chance.roll.number),
                "element": element_name(chance.roll.element),
                "chance": str(chance.probability),
                "marks": marks(chance.forecast),
                "onRoll": lines_data([line for line in chance.on_roll if line.tone != "move"]),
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
