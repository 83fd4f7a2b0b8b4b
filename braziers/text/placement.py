"""Which sentences may live where."""

from braziers.text import tree
from braziers.text.faults import Fix, TextError
from braziers.text.tree import Home, Moment, Span, within

ACTING = (Home.CARD, Home.INTENT)
"""Only these can have plain sentences, which run when they take effect."""


def is_once(sentence: tree.Sentence) -> bool:
    return isinstance(sentence, tree.NewMove | tree.Triggered) and sentence.once is not None


def misplaced(sentence: tree.Sentence, home: Home) -> str:
    """Why this kind of sentence cannot live here, if it cannot."""
    match sentence:
        case tree.Plain() if home not in ACTING:
            return (
                f"{home.value} must say when this happens. Start with a trigger, such as "
                '"At the start of the turn,".'
            )
        case tree.NextTurn() if home not in ACTING:
            return (
                f'"Next turn" is for cards and intents. In {home.value}, write '
                '"At the start of the turn,".'
            )
        case tree.Triggered() | tree.Modifier() if home is Home.INTENT:
            kind = "trigger" if isinstance(sentence, tree.Triggered) else "modifier"
            return f"an intent acts once, so it has no {kind}. Put this in a trait or a status."
        case tree.Triggered(once=tree.Once()) if home not in (Home.HOUSE_RULE, Home.TRAIT):
            return f'"Once" is for house rules and traits, and this is {home.value}.'
        case tree.NewMove() if home is not Home.HOUSE_RULE:
            return f'"you may" makes a new move, which only a house rule can. This is {home.value}.'
        case tree.Exhaust() | tree.Stays() if home is not Home.CARD:
            return f'"{type(sentence).__name__}" is for cards, and this is {home.value}.'
    return ""


def speaks_of_its_card(part: tree.Node) -> bool:
    if isinstance(part, tree.RulesetPhrase):
        return part.phrase.cards_only
    return isinstance(part, tree.InSlot) or part == tree.At(Moment.THIS_PLACED)


def check_place(sentence: tree.Sentence, home: Home, source: str) -> None:
    if problem := misplaced(sentence, home):
        start = sentence.span.start
        if not isinstance(sentence, tree.Plain):
            raise TextError(problem, sentence.span)
        fix = Fix(Span(start, start + 1), f"At the start of the turn, {source[start].lower()}")
        raise TextError(problem, sentence.span, fix)
    for part in within(sentence, tree.Node):
        said = f'"{source[part.span.start : part.span.end]}"'
        if home is not Home.CARD and speaks_of_its_card(part):
            raise TextError(f"only a card can say {said}, and this is {home.value}.", part.span)
        if home is Home.WHEN and isinstance(part, tree.IntendsToAttack):
            raise TextError("a when picks the intent, so it cannot ask what that is.", part.span)
        waits = isinstance(sentence, tree.NextTurn) and part in sentence.effects
        if waits and isinstance(part, tree.RulesetPhrase) and not part.phrase.next_turn:
            problem = f"by next turn the card has left, so it cannot say {said}. Give a number."
            raise TextError(problem, part.span)
