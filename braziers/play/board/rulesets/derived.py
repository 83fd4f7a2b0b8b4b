"""A designer's ruleset on the board. All of it comes from the declarations, or from trials."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby, starmap
from typing import Any

from braziers.core.dice import NO_ROLL
from braziers.core.fight import NO_CARD, Fight, Phase, is_over
from braziers.core.moves import ALLOWED, Action, Verb, is_of_text
from braziers.core.playing import make_declared
from braziers.core.words import Event
from braziers.errors import RulesError
from braziers.play.board.data import Data
from braziers.play.forecast import Happening
from braziers.play.holdings import Holding, holdings
from braziers.play.referee import Referee
from braziers.schema.ruleset import Definition
from braziers.schema.settings import Source

from .prospects import Ending, endings, highlight_tags, prospect
from .trials import between_moves
from .view import COMMON_GROUPS, Highlight, View, cards_in

Highlights = tuple[Highlight, ...]


def endings_if_sound(referee: Referee, fight: Fight) -> list[Ending] | None:
    """None if a rule raises. The scene reports that, from its odds or its forecast."""
    try:
        return [] if is_over(fight) else endings(referee, fight)
    except RulesError:
        return None


def outlook(highlights: Highlights, found: Data, ways: list[Ending] | None, slot: int) -> Data:
    """A prospect as it is shown. With no turn left to play, it has no chance."""
    later = [*found["later"], *highlight_tags(highlights, ways or [], slot)]
    return found | {
        "later": later,
        "chance": found["chance"] if ways or found["isAtOnce"] else None,
    }


def effects(referee: Referee, fight: Fight, slot: int) -> list[Data]:
    ways = endings_if_sound(referee, fight) or []
    plain: list[Data] = prospect(referee, fight, fight.slots[slot].card, slot, ways, [])["plain"]
    return plain


def shown(held: Holding) -> Data:
    return {"key": held.key, "label": held.label, "value": held.value}


def preview(
    highlights: Highlights, referee: Referee, placed: Fight, slot: int, on_placing: list[Happening]
) -> Data:
    kind: type[Event] = referee.ruleset.simulation.card_placed
    event: Any = next(each.event for each in on_placing if type(each.event) is kind)
    ways = endings_if_sound(referee, placed)
    found = prospect(referee, placed, event.card, slot, ways or [], on_placing)
    marks = [shown(each) for each in holdings(referee, placed) if each.slot == slot]
    return outlook(highlights, found, ways, slot) | {"marks": marks}


def levels(referee: Referee, fight: Fight) -> dict[str, int]:
    """Each number that a move may cost or give, by its name in a tag."""
    found = {
        "HP": fight.player.hp,
        "Block": fight.player.block,
        "enemy Weak": fight.enemy.weak,
        "in hand": fight.hand.size,
    }
    for each in holdings(referee, fight):
        if not isinstance(each.value, str):
            where = "" if each.slot is None else f" in {referee.slot_name(each.slot)}"
            found[each.name + where] = each.value
    return found


def change_tag(name: str, was: int, now: int) -> Data:
    words = f"{now - was:+}".replace("-", "−") + f" {name}"
    if now is True or was is True:
        words = name if now else f"ends {name}"
    return {"tag": words, "tone": "good" if now > was else ""}


def changes(referee: Referee, before: Fight, was: dict[str, int], after: Fight) -> list[Data]:
    """As tags, with the costs first. `was` are the `levels` of `before`."""
    now = levels(referee, after)
    pairs = ((name, was.get(name, 0), now.get(name, 0)) for name in was | now)
    tags = [change_tag(name, old, new) for name, old, new in pairs if old != new]
    tags.sort(key=lambda tag: tag["tone"])
    dealt = before.enemy.hp - after.enemy.hp
    return [*tags, {"tag": f"deal {dealt}", "tone": "good"}] if dealt > 0 else tags


def move_changes(referee: Referee, fight: Fight) -> Iterator[tuple[str, list[Data]]]:
    """What each of the ruleset's legal moves costs and gives, before any dice that it rolls."""
    known, was = between_moves(fight), levels(referee, fight)
    for action in referee.candidates(fight):
        if action.verb in (Verb.PLACE, Verb.END) or is_of_text(action.verb):
            continue
        try:
            if referee.ruleset.refusal(fight, action) == ALLOWED:
                after = made(referee, known, action)
                yield referee.notation.write(action), changes(referee, fight, was, after)
        except RulesError:
            continue


def made(referee: Referee, known: Fight, action: Action) -> Fight:
    if not referee.rolls(action):
        return referee.after(known, action, NO_ROLL)
    paid = known.copy()
    make_declared(paid, action)
    return paid


def table(highlights: Highlights, referee: Referee, fight: Fight) -> Data:
    held, cards = list(holdings(referee, fight)), cards_in(fight)
    ways = endings_if_sound(referee, fight) if set(cards) != {NO_CARD} else []
    of_elements = groupby((each for each in held if each.element), lambda each: each.key)

    def slot_data(slot: int, card: int) -> Data:
        found = None if card == NO_CARD else prospect(referee, fight, card, slot, ways or [], [])
        return {
            "card": None if card == NO_CARD else card,
            "prospect": found and outlook(highlights, found, ways, slot),
            "marks": [shown(each) for each in held if each.slot == slot],
            # A ruleset's number die need not pick the slot, so this goes by what would happen.
            "named": fight.phase == Phase.ROLLED and bool(found and found["chance"]),
        }

    return {
        "counts": [shown(each) for each in held if each.slot is None and not each.element],
        "wells": [list(map(shown, four)) for _, four in of_elements],
        "slots": list(starmap(slot_data, enumerate(cards))),
        "changes": {} if fight.phase == Phase.CHOOSING else dict(move_changes(referee, fight)),
    }


def derived_view(ruleset: Definition[Any], base: View[Any] | None) -> View[Any]:
    """A variant keeps its base's words and headings, and the marks that its events earn."""
    declared = ruleset.declared().values()
    own = {each.rule: (each.rule,) for each in declared if each.source is Source.OWN}
    groups, highlights = (base.groups, base.highlights) if base else (COMMON_GROUPS, ())
    return View(
        acts=base.acts if base else "fires",
        highlights=highlights,
        groups={title: (*groups.get(title, ()), *own.get(title, ())) for title in own | groups},
        effects=effects,
        table=partial(table, highlights),
        preview=partial(preview, highlights),
    )
