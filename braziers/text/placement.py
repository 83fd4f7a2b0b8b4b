"""Which sentences may live where, and which of their parts go together."""

from collections.abc import Iterator, Sequence

from braziers.schema.vocabulary import Vocabulary
from braziers.text import tree
from braziers.text.faults import TextError, asking
from braziers.text.printing import keyword_name, name_of, sentences_in_words
from braziers.text.riders import branches
from braziers.text.tree import Common, Duration, Home, Moment, Sentence, within

ACTING = (Home.CARD, Home.INTENT)
"""Only these can have plain sentences, which run when they take effect."""


def is_once(sentence: object) -> bool:
    return isinstance(sentence, tree.NewMove | tree.Triggered) and sentence.once is not None


def misplaced(sentence: Sentence, home: Home) -> str:
    """Why this kind of sentence cannot live here, if it cannot."""
    match sentence:
        case tree.Plain() | tree.Instead() if home not in ACTING:
            return f"{home.value} must say when this happens, with a trigger."
        case tree.NextTurn() if home not in ACTING:
            return f'"Next turn" is for cards and intents. In {home.value}, use a trigger.'
        case tree.Passive(live=tree.Live() as live) if home is not Home.CARD:
            return f'only a card can say "{live.value}", and this is {home.value}.'
        case tree.Passive() if home is Home.INTENT:
            kind = "trigger" if isinstance(sentence, tree.Triggered) else "modifier"
            return f"an intent acts once, so its {kind} needs a duration, or a trait or a status."
        case tree.Triggered(once=tree.Once()) if home not in (Home.HOUSE_RULE, Home.TRAIT):
            return f'"Once" is for house rules and traits, and this is {home.value}.'
        case tree.NewMove() if home is not Home.HOUSE_RULE:
            return f'"you may" makes a new move, which only a house rule can. This is {home.value}.'
        case tree.Choose() if home is not Home.CARD:
            return f"only a card offers a choice, as it is placed. This is {home.value}."
    if isinstance(sentence, tree.Keyword | tree.Costs) and home is not Home.CARD:
        return f'"{keyword_name(sentence)}" is for cards, and this is {home.value}.'
    return ""


def in_its_place(sentence: Sentence, earlier: Sequence[Sentence], home: Home) -> list[Sentence]:
    """What a misplaced sentence may have meant."""
    if isinstance(sentence, tree.Plain) and earlier and isinstance(earlier[-1], tree.Triggered):
        return [tree.Triggered(earlier[-1].trigger, sentence.conditions, sentence.effects)]
    if isinstance(sentence, tree.Plain):
        moments = (Moment.TURN_STARTS, Moment.FIGHT_STARTS)
        if sentence.conditions:
            moments = (Moment.TURN_STARTS, Moment.TURN_ENDS)
        return [
            tree.Triggered(tree.At(at), sentence.conditions, sentence.effects) for at in moments
        ]
    if isinstance(sentence, tree.Passive) and home is Home.INTENT and not is_once(sentence):
        durations = (Duration(1, from_next_turn=True), Duration(None))
        return [tree.Plain((), (tree.Lasts(sentence, each),)) for each in durations]
    return []


def counted(part: tree.Node) -> object:
    if not isinstance(part, tree.Count):
        return None
    return part.thing.cards if isinstance(part.thing, tree.CardsOf) else part.thing


def speaks_of_its_slot(part: tree.Node) -> bool:
    slot = getattr(part, "slot", None)
    return (
        (isinstance(slot, tree.Near) and slot is not tree.Near.LOWEST)
        or isinstance(part, tree.InSlot | tree.MoveThis | tree.Leaves)
        or counted(part) in (Common.ADJACENT, Common.OTHERS, Common.WAITED)
        or (isinstance(part, tree.RulesetPhrase) and part.phrase.is_of_its_slot)
    )


def speaks_of_its_card(part: tree.Node) -> bool:
    is_own_copy = isinstance(part, tree.AddCards) and part.card is None
    is_counted = counted(part) is Common.TIMES_RESOLVED
    return speaks_of_its_slot(part) or tree.is_of_its_arrival(part) or is_own_copy or is_counted


def away_from_the_slot(sentence: Sentence) -> Iterator[tuple[object, str]]:
    """The parts of a card's sentence that run when it has no slot, each with the cause."""
    if isinstance(sentence, tree.NextTurn):
        yield sentence.effects, "by next turn the card has left"
    is_anywhere = tree.is_heard_anywhere(getattr(sentence, "trigger", None))
    if is_anywhere or getattr(sentence, "live", None) is tree.Live.IN_HAND:
        yield sentence, "this works when the card is in no slot"
    for lasts in within(sentence, tree.Lasts):
        yield lasts.passive, "what lasts outlives the card"


def check_place(
    sentence: Sentence, earlier: Sequence[Sentence], home: Home, source: str, vocabulary: Vocabulary
) -> None:
    if problem := misplaced(sentence, home):
        meant = (
            sentences_in_words([each], home, vocabulary)
            for each in in_its_place(sentence, earlier, home)
        )
        raise asking(problem, source, sentence.span, (each.removesuffix(".") for each in meant))
    for part, problem in problems_in(sentence, home):
        span = part.span if part.span.end else sentence.span
        raise TextError(problem.replace("{}", f'"{source[slice(*span)]}"'), span)


def problems_in(sentence: Sentence, home: Home) -> Iterator[tuple[tree.Node, str]]:
    """Each with its part, whose words go in place of {}."""
    parts = list(within(sentence, tree.Node))
    for part in parts:
        if home is not Home.CARD and speaks_of_its_card(part):
            yield part, f"only a card can say {{}}, and this is {home.value}."
        if home is Home.WHEN and isinstance(part, tree.IntendsToAttack):
            yield part, "a when picks the intent, so it cannot ask what that is."
        if isinstance(part, tree.Lasts) and any(
            map(tree.is_of_its_arrival, within(part, tree.Node))
        ):
            yield part, "what lasts outlives the card, so it cannot listen for the card."
    for away, cause in away_from_the_slot(sentence):
        for part in filter(speaks_of_its_slot, within(away, tree.Node)):
            yield part, f"{cause}, so it cannot say {{}}."
    is_plain = isinstance(sentence, tree.Plain | tree.Choose | tree.Instead | tree.Adds)
    later: object = tuple(within(sentence, tree.Lasts)) if is_plain else sentence
    if isinstance(sentence, tree.NextTurn):
        later = sentence.effects
    for part in within(later, tree.Count):
        if part.thing in (Common.UNBLOCKED, Common.REMOVED):
            yield part, "{} is known only in the plain sentences of a card or an intent."
    yield from order_problems(sentence, parts)


def order_problems(sentence: Sentence, parts: list[tree.Node]) -> Iterator[tuple[tree.Node, str]]:
    for each in (sentence, *(part for part in parts if isinstance(part, tree.Triggered))):
        for effects in branches(each):
            for pick in (effect for effect in effects[:-1] if isinstance(effect, tree.Pick)):
                cause = "text never stops: you pick the cards after it has finished"
                yield pick, f"{cause}. So {{}} must be the last effect of its sentence."
    rerolls = [part for part in parts if isinstance(part, tree.RerollDie)]
    own = sentence.effects if isinstance(sentence, tree.NewMove) else ()
    if rerolls and (len(rerolls) > 1 or rerolls[0] not in own):
        yield (
            rerolls[-1],
            'only a new move can reroll, and once: "Once a turn, you may reroll the number die".',
        )
    match sentence:
        case tree.NewMove(cost=tree.GiveUpCard() as cost) if cost.number != 1:
            yield cost, 'a new move costs one card: write "a card".'
        case tree.Triggered(trigger) if sentence.live and tree.is_heard_anywhere(trigger):
            yield (
                sentence,
                f'this trigger works wherever the card is. Leave out "{sentence.live.value}".',
            )


def check_company(sentence: Sentence, earlier: Sequence[Sentence], home: Home) -> None:
    """Refuse a second of what a text has only one of."""
    own = f"Make this {home.value} of its own."
    if is_once(sentence) and any(map(is_once, earlier)):
        raise TextError(f'a text has one "Once" sentence. {own}', sentence.span)
    for kind, name in ((tree.NewMove, "new move"), (tree.Choose, '"Choose one"')):
        if isinstance(sentence, kind) and any(isinstance(each, kind) for each in earlier):
            raise TextError(f"a text has one {name}. {own}", sentence.span)
    acting = tuple(each for each in (*earlier, sentence) if not isinstance(each, tree.Passive))
    removals = [each for each in within(acting, tree.Node) if tree.is_removal(each)]
    for count in within(sentence, tree.Count):
        is_clear = len(removals) == 1 and removals[0].span.start <= count.span.start
        if count.thing is Common.REMOVED and not is_clear:
            problem = "this counts what was taken away, so it needs just one effect before it"
            raise TextError(f'{problem} such as "Lose all Block".', count.span)
    if isinstance(sentence, tree.Costs):
        costs = [cost for each in within((*earlier, sentence), tree.Costs) for cost in each.costs]
        paid = [name_of(each.thing) if isinstance(each, tree.Pay) else "cards" for each in costs]
        for name in (name for name in paid if paid.count(name) > 1):
            raise TextError(f"a card has one cost in {name}.", sentence.span)
