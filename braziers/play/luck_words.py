"""What the dice and draws of a move came to, as a clause: "rolled 1 with Agni empty".

It reads only what every ruleset has: slots, the forecast, and the tags of the ruleset's events.
"""

from collections.abc import Sequence
from typing import Any

from braziers.core.elements import BLANK, element_title, number_name
from braziers.core.events import Drew, Rolled
from braziers.core.fight import is_over
from braziers.core.words import LogLine
from braziers.play.forecast import forecast
from braziers.play.history import Step
from braziers.schema.position import Outcome
from braziers.stats.wording import listed


def luck_of(step: Step) -> str:
    """Empty if the move left nothing to chance."""
    events, cards = [entry.event for entry in step.record.entries], step.referee.names.cards
    for at, event in enumerate(events):
        if isinstance(event, Rolled):
            return rolled(step, event, step.record.lines[at + 1 :])
    drawn = [cards[event.card] for event in events if isinstance(event, Drew)]
    return f"drew {listed(drawn, most=None)}" if drawn else ""


def rolled(step: Step, roll: Rolled, at_once: Sequence[LogLine]) -> str:
    """The dice, and what ending the turn on them would do, or else what they did at once."""
    referee, fight = step.referee, step.fight
    number = f"{'rolled' if roll.rolls == 1 else 'rerolled to'} {number_name(roll.number)}"
    dice = f"{number} and {element_title(roll.element)}"
    if is_over(fight):
        return f"{dice}, which ended the fight"
    ending = forecast(referee, fight, referee.notation.read("end"))
    events = ending.events
    if ending.acts:
        acting: list[Any] = [each for each in events if type(each) is referee.ruleset.card_acts]
        cards = listed([referee.names.cards[each.card] for each in acting], most=None)
        if ending.outcome == Outcome.WON:
            return f"{dice}, setting up {cards} for the win"
        if ending.dealt:
            return f"{dice}, setting up {cards} for {ending.dealt} damage"
        return f"{dice}, setting up {cards}"
    gains = "; ".join(line.tag or line.text.removesuffix(".") for line in at_once)
    with_gains = f"{dice} ({gains})" if gains else dice
    if roll.number == BLANK:
        return f"{with_gains}, which set up no card"
    slot = referee.slot_name(roll.number)
    card = referee.describe(fight)["slots"][roll.number]["card"]
    if card is None:
        return f"{with_gains if gains else number} with {slot} empty"
    for event in events:
        if getattr(event, "slot", None) == roll.number and (tag := event.words(referee.names).tag):
            return f"{dice}, leaving {tag}"
    return f"{dice} with {card} unable to act in {slot}"
