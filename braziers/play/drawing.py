"""A position as a player sees it, in HTML or as text. Neither tells the draw pile's order."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from braziers.core.combat import attack_on, intent_on, weakened
from braziers.core.elements import WHEEL, element_title, number_name
from braziers.core.fight import Fight, Fighter, is_over
from braziers.core.words import counted
from braziers.design import html
from braziers.design.content import effects
from braziers.design.drawing import variation_html
from braziers.design.html import Html, card_tile, chip, div, grid, row, section, soft, tag, tinted
from braziers.play.history import Step
from braziers.play.referee import Referee
from braziers.schema.position import describe_common

if TYPE_CHECKING:
    from braziers.play.game import Game

LAST_LINES = 6
LAST_NOTES = 5
STAGES = {"place": "placing cards", "rolled": "the dice are rolled", "timeout": "timed out"}


def stage(position: Mapping[str, Any]) -> str:
    word = position["outcome"] or position["phase"]
    return f"turn {position['turn']}, {STAGES.get(word, word)}"


def conditions(who: Fighter) -> list[str]:
    return [
        f"{amount} {name}" for name, amount in (("Block", who.block), ("Weak", who.weak)) if amount
    ]


def threat(referee: Referee, fight: Fight) -> str:
    intent = referee.design.enemy.intents[intent_on(fight, fight.turn)]
    damage = weakened(fight, fight.enemy, attack_on(fight, fight.turn))
    return f"{intent.name}: {effects(intent.model_copy(update={'damage': damage}))}"


def dice(fight: Fight) -> str:
    return f"{number_name(fight.number)} and {element_title(fight.element)}"


def levels(referee: Referee, fight: Fight) -> Iterator[tuple[str, object]]:
    """Whatever the ruleset describes beyond the common position and its slots."""
    common = describe_common(fight, referee.names)
    for key, value in referee.describe(fight).items():
        if key not in common and key != "slots":
            for name, level in value.items() if isinstance(value, dict) else [(key, value)]:
                yield name.replace("_", " ").title(), level


def marks(slot: Mapping[str, Any]) -> list[str]:
    states = (key if value is True else value for key, value in slot.items() if key != "card")
    return [state.replace("_", " ") for state in states if state]


def piles(fight: Fight) -> str:
    return (
        f"{fight.draw_pile.size} to draw, {fight.discard_pile.size} discarded, "
        f"{fight.exhausted.size} exhausted"
    )


def fight_text(referee: Referee, fight: Fight) -> str:
    position, elements = referee.describe(fight), referee.ruleset.slot_elements
    lines = [f"{referee.design.name}: {stage(position)}"]
    for name, who in (("You", fight.player), (referee.names.enemy, fight.enemy)):
        lines.append(f"{name}: {', '.join([f'{who.hp} HP', *conditions(who)])}")
    if not is_over(fight):
        lines.append(f"Intends {threat(referee, fight)}")
    lines.append(", ".join(f"{name} {level}" for name, level in levels(referee, fight)))
    for at, slot in enumerate(position["slots"]):
        label = f"{at + 1} {elements[at].title()}" if elements else at + 1
        lines.append(f"  {label}: {', '.join([slot['card'] or 'empty', *marks(slot)])}")
    lines += [f"Dice: {dice(fight)}"] * (fight.rolls > 0)
    lines.append(f"Hand: {', '.join(position['hand']) or 'empty'} ({piles(fight)})")
    return "\n".join(lines) + "\n"


def fighter(name: str, colour: str, who: Fighter, full: int, *remarks: Html) -> Html:
    full, bar = max(full, who.hp), "height:7px;border-radius:4px;background-color"
    left = div(f"{bar}:{html.shade(colour, 1)};width:{100 * who.hp // max(1, full)}%")
    label = tag("b", f"{html.SERIF};font-size:14px", name)
    hp = tag("span", "white-space:nowrap", tinted(colour, who.hp), soft(f"/ {full} HP"))
    return row(
        "margin:8px 2px 0",
        div("display:flex;justify-content:space-between;align-items:baseline", label, hp),
        div(
            "",
            div(f"{bar}:{html.shade('waste', 0.25)};margin:2px 0", left),
            *remarks,
            *map(chip, conditions(who)),
        ),
    )


def slot_tiles(referee: Referee, fight: Fight) -> Iterator[Html]:
    elements = referee.ruleset.slot_elements
    for at, slot in enumerate(referee.describe(fight)["slots"]):
        label = (
            tinted(elements[at], at + 1, elements[at].title()) if elements else tag("b", "", at + 1)
        )
        held = div("padding:21px 0;text-align:center", soft("empty"))
        if slot["card"]:
            card = referee.design.cards[referee.names.card(slot["card"])]
            held = grid(100, [card_tile(card)], stretch=True)
        frame = f"margin:2px;padding:3px 4px;border-radius:9px;border:{html.RULE}"
        yield row(frame, div("margin:0 4px;min-height:21px", label, *map(chip, marks(slot))), held)


def lately(steps: tuple[Step, ...]) -> Iterator[Html]:
    lines = [line for step in steps[-LAST_LINES:] for line in step.record.lines]
    for line in lines[-LAST_LINES:]:
        yield div("", tag("b", "", line.text) if line.tone == "turn" else line.text)


def moment(steps: tuple[Step, ...], at: int) -> str:
    """Where a note is pinned: "Turn 2, Roll"."""
    move, referee = steps[at].move, steps[at].record.referee
    if move is None:
        return "Opening:"
    before = steps[at - 1].fight
    return f"Turn {before.turn}, {referee.in_words(before, referee.notation.read(move))}:"


def asides(game: "Game", steps: tuple[Step, ...]) -> Iterator[Html]:
    if notes := list(game.notes.items()):
        shown = (
            div("white-space:pre-wrap", tinted("energy", moment(steps, at)), text)
            for at, text in notes[-LAST_NOTES:]
        )
        remark = f"the last {LAST_NOTES} of {len(notes)}" if len(notes) > LAST_NOTES else ""
        yield section("Notes", remark, *shown)
    if game.puzzle and game.puzzle.expect:
        to_go = f"{counted(len(game.unmet), 'expectation')} still to meet"
        yield section("Puzzle", "solved" if game.solved else to_go)


def game_html(game: "Game", steps: tuple[Step, ...]) -> str:
    referee, fight, design = steps[0].record.referee, steps[-1].fight, game.design
    intends = [] if is_over(fight) else [chip(threat(referee, fight), colour="enemy")]
    fighters = [
        fighter("You", "you", fight.player, fight.rules.player_hp),
        fighter(design.enemy.name, "enemy", fight.enemy, design.enemy.hp, *intends),
    ]
    chips = [
        chip(name, tag("b", "", level), colour=name.lower() if name.lower() in WHEEL else "waste")
        for name, level in levels(referee, fight)
    ]
    chips += [chip("Dice", tag("b", "", dice(fight)), colour="energy")] * (fight.rolls > 0)
    hand = (card_tile(design.cards[card]) for card in fight.hand.listed())
    return html.sheet(
        design.name,
        f"seed {game.seed}, {stage(referee.describe(fight))}",
        variation_html(design),
        grid(220, fighters, stretch=True, gap=28),
        div("margin:7px 0 5px", *chips),
        grid(130, slot_tiles(referee, fight), stretch=True),
        section("Hand", f"{counted(fight.hand.size, 'card')}; {piles(fight)}", grid(125, hand)),
        section("Log", f"after {counted(len(steps) - 1, 'move')}", *lately(steps)),
        *asides(game, steps),
    )
