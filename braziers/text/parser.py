"""Parsing a text, sentence by sentence. A word that is not consumed is an error."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from braziers.limits import MAX_SENTENCES, MAX_TEXT_LENGTH
from braziers.text import tree
from braziers.text.adverbs import IfDone, Limit, Otherwise
from braziers.text.asks import check_asks
from braziers.text.diagnosis import diagnosis
from braziers.text.faults import Fix, TextError, difference
from braziers.text.lexicon import lexicon_for
from braziers.text.placement import check_company, check_place, is_once
from braziers.text.riders import shorthand
from braziers.text.sentences import SentenceClauses
from braziers.text.tree import Common, Home, Numbers, Scope, Span, Text
from braziers.text.words import split

MOST_FIXES = 4
MOST_STEPS = 3
"""Faults that one fix may mend."""


def joined(before: tree.Sentence | None, otherwise: Otherwise) -> tree.Sentence:
    span = Span(before.span.start if before else 0, otherwise.span.end)
    match before:
        case tree.Plain((), (*firsts, tree.Lasts(tree.Triggered() as inner) as last)) if (
            inner.conditions
        ):
            passive = joined(inner, otherwise)
            assert isinstance(passive, tree.Triggered)
            return tree.Plain((), (*firsts, replace(last, passive=passive)), span=span)
        case tree.Plain() | tree.Triggered() if before.conditions and not before.otherwise:
            if is_once(before):
                raise TextError('a "Once" sentence has no "Otherwise".', otherwise.span)
            return replace(before, otherwise=otherwise.effects, span=span)
        case tree.NextTurn() | tree.Modifier() | tree.Adds() | tree.Instead():
            problem = (
                'the sentence before cannot have an "Otherwise". Write the opposite condition.'
            )
            raise TextError(problem, otherwise.span)
    raise TextError('"Otherwise" comes straight after a sentence with "if".', otherwise.span)


def limited(before: tree.Sentence | None, limit: Limit) -> tree.Sentence:
    match before:
        case tree.NewMove(once=None) | tree.Triggered(once=None, otherwise=()):
            return replace(before, once=limit.once, span=Span(before.span.start, limit.span.end))
    raise TextError('"Once" limits a trigger or a new move, and comes before it.', limit.span)


def paid_for(before: tree.Sentence | None, done: IfDone) -> tree.Sentence:
    """All of it happens if there is enough to give, and otherwise none of it."""
    if isinstance(before, tree.Plain | tree.Triggered) and not before.conditions:
        count: tree.Count | None = None
        match before.effects:
            case [tree.Pick(fate, tree.Amount(number, count=None), kind) as pick]:
                pile = Common.DISCARD_PILE if fate is tree.Fate.TO_HAND else Common.HAND
                count = tree.Count(tree.Who.YOU, tree.CardsOf(pile, kind) if kind else pile)
                effects = (*done.effects, pick)
            case [tree.Lose(who, thing, tree.Amount(number, count=None)) as loss]:
                count, effects = tree.Count(who, thing), (loss, *done.effects)
        if count:
            span = Span(before.span.start, done.span.end)
            has_enough = tree.Has(count, tree.Bound.AT_LEAST, number, span=before.span)
            return replace(before, conditions=(has_enough,), effects=effects, span=span)
    problem = '"If you do" comes after a sentence that only gives up cards, or loses something.'
    raise TextError(problem, done.span)


def continued(before: tree.Sentence, more: tree.Sentence, source: str) -> tree.Sentence | None:
    """A sentence that starts with "Then" shares the trigger of the one before it."""
    if split(source[slice(*more.span)])[0].written.lower() not in ("then", "and"):
        return None
    is_simple = isinstance(more, tree.Plain) and not more.conditions
    match before, more:
        case tree.Triggered(conditions=()), tree.Plain((), effects):
            assert isinstance(before, tree.Triggered)
            span = Span(before.span.start, more.span.end)
            return replace(before, effects=before.effects + effects, span=span)
    is_guarded = getattr(before, "conditions", ()) or isinstance(before, tree.NextTurn)
    if any(tree.within(before, tree.Triggered)) or (is_simple and is_guarded):
        problem = "is this a part of the sentence before? If so, join it by a comma."
        raise TextError(f'{problem} If not, leave out "Then".', more.span)
    return None


def unasked(source: str, home: Home, scope: Scope, numbers: Numbers) -> Text:
    """The text as it is written, even if it would be asked about."""
    lexicon, words = lexicon_for(scope), split(source)
    sentences: list[tree.Sentence] = []
    at = written = 0
    while at < len(words):
        rest = Span(words[at].span.start, len(source))
        if written and home is Home.WHEN:
            raise TextError('a when is one sentence. Join its conditions by "and".', rest)
        walk = lexicon.walk(words, at, home)
        if walk.match is None:
            raise diagnosis(source, words[at:], home, lexicon)
        earlier = (shorthand(numbers), *sentences)
        for sentence in SentenceClauses(source, home, scope, earlier).build(walk.match):
            if isinstance(sentence, Otherwise):
                sentence = joined(sentences.pop() if sentences else None, sentence)
            elif isinstance(sentence, IfDone):
                sentence = paid_for(sentences.pop() if sentences else None, sentence)
            elif isinstance(sentence, Limit):
                sentence = limited(sentences.pop() if sentences else None, sentence)
            elif sentences and (longer := continued(sentences[-1], sentence, source)):
                sentence = longer
                sentences.pop()
            check_place(sentence, sentences, home, source, scope.vocabulary)
            check_company(sentence, sentences, home)
            sentences.append(sentence)
        at, written = walk.stop + 1, written + 1
        if max(written, len(sentences)) > MAX_SENTENCES:
            raise TextError(f"a text has at most {MAX_SENTENCES} sentences.", rest)
    return Text(home, tuple(sentences), source, numbers, span=Span(0, len(source)))


def checked(source: str, home: Home, scope: Scope, numbers: Numbers) -> Text:
    text = unasked(source, home, scope, numbers)
    check_asks(text, scope.vocabulary)
    return text


def mended(source: str, home: Home, scope: Scope, numbers: Numbers, steps: int) -> Iterator[str]:
    """The text if it is valid, or else the valid texts that its fixes lead to."""
    if len(source) > MAX_TEXT_LENGTH:
        return
    try:
        checked(source, home, scope, numbers)
    except TextError as fault:
        for fix in fault.fixes if steps else ():
            yield from mended(fix.applied(source), home, scope, numbers, steps - 1)
    else:
        yield source


def text_of(source: str, home: Home, scope: Scope, numbers: Numbers) -> Text:
    """Each fix of the error that it raises gives a text that is valid as a whole."""
    try:
        return checked(source, home, scope, numbers)
    except TextError as fault:
        fixes: dict[str, Fix] = {}
        for fix in fault.fixes:
            first = fix.applied(source)
            for whole in islice(mended(first, home, scope, numbers, MOST_STEPS - 1), MOST_FIXES):
                fixes.setdefault(whole, fix if whole == first else difference(source, whole))
        fault.fixes = tuple(fixes.values())
        raise
