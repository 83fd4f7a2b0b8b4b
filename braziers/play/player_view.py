"""A position as a player sees it, for a notebook or as text. It hides the draw pile's order."""

from collections.abc import Mapping, Sequence
from typing import Any

from braziers.core.elements import element_title, number_name
from braziers.core.fight import NO_CARD, Fight, is_over
from braziers.core.intents import attack_on, intent_on
from braziers.core.program import ENEMY, YOU
from braziers.core.words import counted
from braziers.design.content import effects, one_line
from braziers.design.overview import card_tile
from braziers.design.showing import showing
from braziers.design.variant import variation
from braziers.play.history import Step
from braziers.play.holdings import Holding, holdings, kept_by
from braziers.play.intent_preview import is_skipped, numbers_of, preview_intents
from braziers.play.notes import up_to
from braziers.play.referee import Referee
from braziers.play.reminders import Lasts, counts_so_far, lasting, owed_picks, turns_waited
from braziers.play.timeline import Timeline
from braziers.render.html import html
from braziers.schema.text_position import statuses_of

LAST_LINES = 6
LAST_NOTES = 5
STAGES = {
    "place": "placing cards",
    "rolled": "the dice are rolled",
    "pick": "a pick is owed",
    "timeout": "timed out",
}


Data = Mapping[str, Any]


class PlayerView:
    def __init__(self, referee: Referee, fight: Fight) -> None:
        design, position = referee.design, referee.describe(fight)
        stage = position["outcome"] or position["phase"]
        self.name = design.name
        self.stage = f"turn {fight.turn}, {STAGES.get(stage, stage)}"
        self.player = fighter(referee, fight, YOU)
        self.enemy = fighter(referee, fight, ENEMY)
        self.threat = "" if is_over(fight) else threat(referee, fight)
        self.levels = [level(each) for each in holdings(referee, fight) if each.slot is None]
        self.so_far = counts_so_far(referee, fight)
        self.pick = pick_due(referee, fight)
        self.slots = [slot(referee, fight, at, each) for at, each in enumerate(position["slots"])]
        self.dice = ""
        if fight.rolls:
            self.dice = f"{number_name(fight.number)} and {element_title(fight.element)}"
        self.hand = [tile(referee, card) for card in fight.hand.listed()]
        self.piles = (
            f"{fight.draw_pile.size} to draw, {fight.discard_pile.size} discarded, "
            f"{fight.exhausted.size} exhausted"
        )

    def __str__(self) -> str:
        lines = [f"{self.name}: {self.stage}"]
        for who in (self.player, self.enemy):
            lines.append(", ".join([f"{who['name']}: {who['hp']} HP", *who["conditions"]]))
        if self.threat:
            lines.append(f"Intends {self.threat}")
        if self.levels:
            lines.append(", ".join(f"{name} {level}" for name, level, _ in self.levels))
        if self.so_far:
            lines.append("So far: " + ", ".join(f"{name} {count}" for name, count in self.so_far))
        for each in self.slots:
            card = each["card"]["name"] if each["card"] else "empty"
            lines.append(", ".join([f"  {each['label']}: {card}", *each["marks"]]))
        if self.dice:
            lines.append(f"Dice: {self.dice}")
        hand = ", ".join(card["name"] for card in self.hand) or "empty"
        lines.append(f"Hand: {hand} ({self.piles})")
        if self.pick:
            lines.append(self.pick)
        return "\n".join(lines) + "\n"


def tile(referee: Referee, index: int) -> Data:
    card = referee.design.cards[index]
    return card_tile(card, showing(referee.design).card(card))


def fighter(referee: Referee, fight: Fight, side: int) -> Data:
    name, who, full_hp = "You", fight.player, fight.rules.player_hp
    if side == ENEMY:
        name, who, full_hp = referee.names.enemy, fight.enemy, fight.content.enemy_hp
    amounts = {"Block": who.block, "Weak": who.weak, **statuses_of(fight, side, referee.names)}
    conditions = [f"{amount} {word}" for word, amount in amounts.items() if amount]
    conditions += [lasting_words(each) for each in lasting(referee, fight) if each.side == side]
    return {"name": name, "hp": who.hp, "full_hp": max(full_hp, who.hp), "conditions": conditions}


def lasting_words(lasts: Lasts) -> str:
    """Such as "Ward ×2 (this turn)"."""
    return " ".join(filter(None, [lasts.source, lasts.amount, f"({lasts.time})"]))


def pick_due(referee: Referee, fight: Fight) -> str:
    if not (owed := owed_picks(referee, fight)):
        return ""
    cards = ", ".join(referee.names.cards[each.first] for each in referee.legal_actions(fight))
    return f"{owed[0].source}: {owed[0].asks}. Pick from {cards}."


def threat(referee: Referee, fight: Fight) -> str:
    intent = referee.design.enemy.intents[intent_on(fight, fight.turn)]
    acted = preview_intents(referee, fight).get(fight.turn)
    if is_skipped(acted or []):
        return f"{intent.name}: skipped"
    numbers = {"damage": attack_on(fight, fight.turn)} if acted is None else numbers_of(acted)
    totals, text = effects(intent.model_copy(update=numbers)), one_line(intent.does)
    if totals and text:
        return f"{intent.name}: {totals} ({text})"
    return f"{intent.name}: {totals or text}"


def level(held: Holding) -> tuple[str, object, str]:
    """Its name, its value and a colour."""
    return held.name, held.value, held.element or "waste"


def slot(referee: Referee, fight: Fight, at: int, held: Data) -> Data:
    element = referee.ruleset.slot_elements[at] if referee.ruleset.slot_elements else ""
    index = referee.names.card(held["card"]) if held["card"] else NO_CARD
    card = held["card"] and tile(referee, index)
    states = (key if value is True else value for key, value in held.items() if key != "card")
    marks = [state.replace("_", " ") for state in states if state]
    marks += [
        each.label.lower() if each.value is True else f"{each.label} {each.value}"
        for each in holdings(referee, fight)
        if each.slot == at and each.key in kept_by(referee)
    ]
    if option := fight.memory.options[at]:
        marks.append(f"option {option}")
    if (waited := turns_waited(fight, index, at)) is not None:
        marks.append(f"waited {counted(waited, 'turn')}")
    label = f"{at + 1} {element.title()}".strip()
    return {"label": label, "element": element, "card": card, "marks": marks}


def note_place(steps: Sequence[Step], at: int) -> str:
    """Such as "Turn 2, Roll:"."""
    if (move := steps[at].move) is None:
        return "Opening:"
    return f"Turn {steps[at - 1].fight.turn}, {steps[at - 1].in_words(move)}:"


def puzzle_progress(timeline: Timeline) -> str:
    if not timeline.puzzle or not timeline.puzzle.expect:
        return ""
    left = len(timeline.unmet)
    return f"{counted(left, 'expectation')} still to meet" if left else "solved"


def game_html(timeline: Timeline) -> str:
    referee, fight, steps = timeline.referee, timeline.fight, timeline.steps
    notes = up_to(timeline.notes, len(steps) - 1)
    return html(
        "game",
        seed=timeline.seed,
        differs=variation(referee.design),
        position=vars(PlayerView(referee, fight)),
        hand_size=counted(fight.hand.size, "card"),
        move_count=counted(len(steps) - 1, "move"),
        log=[line for step in steps[-LAST_LINES:] for line in step.record.lines][-LAST_LINES:],
        notes=[(note_place(steps, at), notes[at]) for at in list(notes)[-LAST_NOTES:]],
        notes_left_out=f"the last {LAST_NOTES} of {len(notes)}" if len(notes) > LAST_NOTES else "",
        puzzle=puzzle_progress(timeline),
    )
