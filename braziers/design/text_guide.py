"""How a player reads and orders text. It explains only the kinds that a design has."""

from collections.abc import Sequence

from braziers.design.card_parts import part_of
from braziers.design.in_play import Contents
from braziers.limits import MAX_ANSWERED, MAX_WAITING
from braziers.rulesets import ruleset_named
from braziers.schema.rulebook import Rulebook, RuleLine, line, lines, listed
from braziers.text import tree
from braziers.text.tree import Common, Home, Moment, Near, within

ADJACENT = {Near.NEXT, Near.PREVIOUS, Near.ADJACENT}


def reading_text(contents: Contents, own: Rulebook) -> tuple[RuleLine, ...]:
    if not any(
        piece.text.sentences and piece.text.home is not Home.WHEN for piece in contents.pieces
    ):
        return ()
    kinds = (basics, placing, timing, lasting, effects, outside_slots)
    return (*(each for kind in kinds for each in kind(contents)), *own.text)


def basics(contents: Contents) -> tuple[RuleLine, ...]:
    slot = ruleset_named(contents.design.ruleset).vocabulary.slot_word
    cards = tuple(piece.text for piece in contents.pieces if piece.text.home is Home.CARD)
    waiting = any(part_of(each) == "waiting" for text in cards for each in text.sentences)
    return lines(
        line(
            "",
            "Do sentences in order. One with no subject is about its owner, or a status's bearer.",
            '"Apply" gives to the other fighter. Round down, and never go below 0.',
            "A card's plain sentences are those that happen at once, when it takes effect.",
            waiting and f"Its triggers and modifiers work whenever it is in a {slot}.",
        ),
        contents.all(tree.Modifier)
        and line(
            "Modifiers",
            'To each hit or gain of Block, add every flat "more" and "less".',
            "Then add up the percentages, and apply them once.",
            contents.weak_matters and "Weak comes after that.",
        ),
        contents.all(tree.TakesAtMost) and line('"At most"', "It comes last, after Block."),
        contents.all(tree.Adds)
        and line('"More"', "With no subject, it adds to each hit or gain of the effect before it."),
        contents.all(tree.Instead)
        and line('"Instead"', "It replaces the last effect of its kind before it."),
        contents.all(tree.NewMove)
        and line(
            '"You may"',
            "It is a move, made before or after the roll. Pay first.",
            pays_hp(contents.all(tree.NewMove)) and "You must keep 1 HP.",
        ),
    )


def pays_hp(sentences: Sequence[tree.Sentence]) -> bool:
    return any(cost.thing is Common.HP for cost in within(tuple(sentences), tree.Pay))


def placing(contents: Contents) -> tuple[RuleLine, ...]:
    ruleset = ruleset_named(contents.design.ruleset)
    slot, things = ruleset.vocabulary.slot_word, contents.all(Common)
    has_neighbours = Common.ADJACENT in things or not ADJACENT.isdisjoint(contents.all(Near))
    return lines(
        contents.all(tree.Costs)
        and line(
            "Costs",
            "Pay as you place the card. If you cannot pay, you cannot place it.",
            pays_hp(contents.all(tree.Costs)) and "You must keep 1 HP.",
        ),
        contents.all(tree.Choose) and line("Choose one", "Choose as you place the card."),
        has_neighbours
        and line(
            "Adjacent",
            f"The next {slot} and the previous one.",
            "They go round the wheel." if ruleset.slot_elements else "1 and 4 are not adjacent.",
        ),
        contents.all(tree.MoveThis)
        and line("Move", f"Only to an empty {slot}. It is no placing, and the card stays there."),
        Common.WAITED in things and line("Waited", "It is 0 on the turn that the card is placed."),
    )


def lasting(contents: Contents) -> tuple[RuleLine, ...]:
    return lines(
        contents.all(tree.Duration)
        and line(
            "What lasts",
            "It outlives its card, and each use adds a copy.",
            "A number of turns counts this one, and a turn ends after the enemy acts.",
            any(each.duration for each in contents.all(tree.Gain))
            and "What was gained for a time is then lost again.",
        ),
        contents.all(tree.SkipsAction)
        and line("Skips", "That intent does nothing, and the enemy moves on to its next."),
    )


def outside_slots(contents: Contents) -> tuple[RuleLine, ...]:
    costs_a_card = any(within(tuple(contents.all(tree.Costs)), tree.GiveUpCard))
    hears_draws = contents.all(tree.Drawn) or Moment.THIS_DRAWN in contents.all(Moment)
    return lines(
        (contents.all(tree.Pick) or costs_a_card)
        and line(
            "Picking cards",
            "Finish the text first. Pick before your next move, so next turn if you have ended.",
            "If no card fits, skip it.",
        ),
        contents.all(tree.Innate) and line("Innate", "Deal it first."),
        contents.all(tree.Ethereal)
        and line("Ethereal", "Exhaust it if it is in your hand just before the enemy acts."),
        contents.all(tree.Unplayable) and line("Unplayable", "It cannot be placed."),
        hears_draws and line("Drawing", "The opening deal is no draw."),
    )


def timing(contents: Contents) -> tuple[RuleLine, ...]:
    slot = ruleset_named(contents.design.ruleset).vocabulary.slot_word
    homes = {
        piece.text.home for piece in contents.pieces if any(within(piece.text, tree.Triggered))
    }
    order = [
        (Home.HOUSE_RULE, "house rules"),
        (Home.STATUS, "your statuses"),
        (Home.CARD, f"cards by {slot}"),
        (Home.TRAIT, "the enemy's traits"),
        (Home.STATUS, "the enemy's statuses"),
    ]
    moments = {each.moment for each in contents.all(tree.At)}
    return lines(
        homes
        and line(
            "Triggers",
            "Finish the card, intent or move first. Then answer each event, oldest first,",
            f"going through {listed(words for home, words in order if home in homes)}.",
            "After each sentence, see if the fight is over.",
            f"A turn answers {MAX_ANSWERED} events at most.",
            contents.all(tree.IsHit) and "A hit counts even if it is all blocked.",
            any(not each.rerolls_only for each in contents.all(tree.Rolled))
            and "A reroll is a roll too.",
        ),
        line(
            "Timing",
            Moment.FIGHT_STARTS in moments
            and '"At the start of the fight" is after turn 1\'s Start step.',
            contents.all(tree.NextTurn)
            and f'"Next turn" is after the next Start step: {MAX_WAITING} at most, oldest first.',
            Moment.TURN_STARTS in moments
            and '"At the start of the turn" is just before you place.',
            Moment.TURN_ENDS in moments
            and '"At the end of the turn" is just before the enemy acts.',
            Moment.ENEMY_ACTED in moments and '"After the enemy acts" is last in the turn.',
            Moment.ENEMY_ACTED in moments
            and Home.STATUS in homes
            and "A status that its bearer lacked when you ended the turn skips it.",
        ),
    )


def effects(contents: Contents) -> tuple[RuleLine, ...]:
    return lines(
        line(
            "HP",
            any(each.thing is Common.HP for each in contents.all(tree.Lose))
            and "Losing HP is no hit, and ignores Block.",
            contents.all(tree.Heal) and "Healing stops at starting HP, and does nothing at 0.",
        ),
        contents.all(tree.AddCards)
        and line("Add", "Take spare copies. What a full hand cannot hold is discarded."),
        (contents.all(tree.SetDie) or contents.all(tree.TurnDie))
        and line(
            "Changing a die",
            "It works only between the roll and ending the turn, and is no roll.",
            contents.all(tree.TurnDie) and "Up from 4 is 1, down from 1 is 4, and a blank stays.",
        ),
        Common.PIPS in contents.all(Common)
        and line("Pips", "The number that the die shows, or 0."),
        Common.REROLLS in contents.all(Common) and line("Rerolls", "Count this turn's."),
        Common.PLACED in contents.all(Common)
        and line("Placed cards", "Count those that are on the board now."),
        contents.all(tree.Exhaust) and line("Exhaust", "The card is exhausted, not discarded."),
    )
