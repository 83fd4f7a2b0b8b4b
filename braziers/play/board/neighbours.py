"""What placing a card does for the cards in the other slots."""

from braziers.core.elements import NO_SLOT
from braziers.core.fight import NO_CARD, Fight, is_over
from braziers.core.program import Program, Thing
from braziers.play.board.data import Data
from braziers.play.referee import Referee
from braziers.play.reminders import counts_read

from .rulesets import view_of
from .rulesets.view import cards_in


def may_affect(program: Program, placed: int, other: int) -> bool:
    """Whether either card's text speaks of another slot. It spares most cards a trial."""
    boosts = any(each.card == placed and each.of_slot != NO_SLOT for each in program.listeners)
    things = {count.thing for count in counts_read(program, other)}
    return boosts or not things.isdisjoint((Thing.PLACED, Thing.EMPTY_SLOTS))


def changes_to_others(referee: Referee, before: Fight, after: Fight, placed: int) -> list[Data]:
    """A tag for each number of another card that the placing changes: "Gale +2 damage"."""
    if is_over(after):
        return []
    view, tags = view_of(referee.ruleset), []
    for slot, (card, now) in enumerate(zip(cards_in(before), cards_in(after), strict=True)):
        if card == NO_CARD or card != now or not may_affect(before.content.program, placed, card):
            continue
        changes: dict[str, int] = {}
        for sign, fight in ((-1, before), (1, after)):
            for each in view.effects(referee, fight, slot):
                changes[each["label"]] = changes.get(each["label"], 0) + sign * each["amount"]
        name = referee.names.cards[card]
        for label, change in changes.items():
            if change:
                signed = f"{change:+}".replace("-", "−")
                tone = "good" if change > 0 else "bad"
                tags.append({"tag": f"{signed} {label} for {name}", "tone": tone})
    return tags
