"""The two intents that the board shows, with the numbers that they will really have."""

from braziers.core.effects import INTENT_EFFECTS
from braziers.core.events import Attacked
from braziers.core.fight import Fight
from braziers.core.intents import attack_on, intent_on
from braziers.play.board.data import Data
from braziers.play.forecast import Happening
from braziers.play.intent_preview import hits_in, is_skipped, numbers_of, preview_intents
from braziers.play.referee import Referee

from .rulesets.view import amounts, in_full, of_kind

MOST_HITS_LISTED = 4


def shown_intents(referee: Referee, fight: Fight) -> Data:
    acted = preview_intents(referee, fight)
    return {
        key: intent(referee, fight, turn, acted.get(turn))
        for key, turn in (("intent", fight.turn), ("nextIntent", fight.turn + 1))
    }


def intent(referee: Referee, fight: Fight, turn: int, acted: list[Happening] | None) -> Data:
    """The damage shown is before any defence of yours."""
    place = intent_on(fight, turn)
    listed = referee.content.intents[place]
    if acted is None:  # It could not be tried.
        attack = attack_on(fight, turn)
        hits, numbers = [], {"damage": attack}
    else:
        attack = sum(each.listed + each.growth for each in of_kind(Attacked, acted))
        hits, numbers = hits_in(acted), numbers_of(acted)
    return {
        "name": referee.names.intents[place],
        "place": place,
        "effects": [each for each in amounts(INTENT_EFFECTS, listed, **numbers) if each["amount"]],
        "hits": hits_in_words(hits),
        "beforeWeak": None if numbers["damage"] == attack else attack,
        "isSkipped": is_skipped(acted or []),
        "lines": in_full(acted or []),
    }


def hits_in_words(hits: list[int]) -> str:
    if len(hits) < 2:
        return ""
    if len(set(hits)) == 1:
        return f"{hits[0]} × {len(hits)}"
    return " + ".join(map(str, hits)) if len(hits) <= MOST_HITS_LISTED else f"{len(hits)} hits"
