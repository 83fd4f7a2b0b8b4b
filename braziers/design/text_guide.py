"""How a player reads and orders text. It explains only the kinds that a design has."""

from braziers.design.in_play import Contents
from braziers.limits import MAX_ANSWERED, MAX_WAITING
from braziers.rulesets import RULESETS
from braziers.schema.rulebook import Rulebook, RuleLine, line, lines, listed
from braziers.text import tree
from braziers.text.tree import Common, Home, Moment, within


def reading_text(contents: Contents, own: Rulebook) -> tuple[RuleLine, ...]:
    if not any(
        piece.text.sentences and piece.text.home is not Home.WHEN for piece in contents.pieces
    ):
        return ()
    return (*basics(contents), *timing(contents), *effects(contents), *own.text)


def basics(contents: Contents) -> tuple[RuleLine, ...]:
    slot = RULESETS[contents.design.ruleset].vocabulary.slot_word
    cards = tuple(piece.text for piece in contents.pieces if piece.text.home is Home.CARD)
    lasting = [*within(cards, tree.Triggered), *within(cards, tree.Modifier)]
    return lines(
        line(
            "",
            "Do sentences in order. One with no subject is about its owner, or a status's bearer.",
            '"Apply" gives to the other fighter. Round down, and never go below 0.',
            "A card's plain sentences are those that happen at once, when it takes effect.",
            lasting and f"Its triggers and modifiers work whenever it is in a {slot}.",
        ),
        contents.all(tree.Modifier)
        and line(
            "Modifiers",
            'To each hit or gain of Block, add every flat "more" and "less".',
            "Then add up the percentages, and apply them once.",
            contents.weak_matters and "Weak comes after that.",
        ),
        contents.all(tree.NewMove)
        and line(
            '"You may"',
            "It is a move, made before or after the roll. Pay first.",
            any(cost.thing is Common.HP for cost in contents.all(tree.Pay))
            and "You must keep 1 HP.",
        ),
    )


def timing(contents: Contents) -> tuple[RuleLine, ...]:
    slot = RULESETS[contents.design.ruleset].vocabulary.slot_word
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
        (Common.PLACED in contents.all(Common) or contents.all(tree.CardsOf))
        and line("Placed cards", "Count those that are on the board now."),
        contents.all(tree.Exhaust) and line("Exhaust", "The card is exhausted, not discarded."),
    )
