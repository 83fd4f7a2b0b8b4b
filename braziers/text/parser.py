"""Parsing a text, sentence by sentence. A word that is not consumed is an error."""

from dataclasses import replace

from braziers.limits import MAX_SENTENCES
from braziers.text import tree
from braziers.text.diagnosis import diagnosis
from braziers.text.faults import TextError
from braziers.text.lexicon import lexicon_for
from braziers.text.placement import check_place, is_once
from braziers.text.sentences import Otherwise, sentence_of
from braziers.text.tree import Home, Scope, Span
from braziers.text.words import split


def joined(before: tree.Sentence | None, otherwise: Otherwise) -> tree.Sentence:
    if isinstance(before, tree.Plain | tree.Triggered) and before.conditions:
        if is_once(before):
            raise TextError('a "Once" sentence has no "Otherwise".', otherwise.span)
        if not before.otherwise:
            span = Span(before.span.start, otherwise.span.end)
            return replace(before, otherwise=otherwise.effects, span=span)
    if isinstance(before, tree.NextTurn | tree.Modifier):
        kind = "Next turn" if isinstance(before, tree.NextTurn) else "While"
        problem = f'a "{kind}" sentence has no "Otherwise". Write the opposite condition.'
        raise TextError(problem, otherwise.span)
    raise TextError('"Otherwise" comes straight after a sentence with "if".', otherwise.span)


def sentences_of(source: str, home: Home, scope: Scope) -> tuple[tree.Sentence, ...]:
    lexicon, words = lexicon_for(scope), split(source)
    sentences: list[tree.Sentence] = []
    at = written = 0
    while at < len(words):
        rest = Span(words[at].span.start, len(source))
        if written == MAX_SENTENCES:
            raise TextError(f"a text has at most {MAX_SENTENCES} sentences.", rest)
        if written and home is Home.WHEN:
            raise TextError('a when is one sentence. Join its conditions by "and".', rest)
        walk = lexicon.walk(words, at, home)
        if not walk.whole:
            raise diagnosis(source, words[at:], home, lexicon)
        sentence = sentence_of(source, walk, home, lexicon)
        if isinstance(sentence, Otherwise):
            sentence = joined(sentences.pop() if sentences else None, sentence)
        check_place(sentence, home, source)
        if is_once(sentence) and any(map(is_once, sentences)):
            problem = f'a text has one "Once" sentence. Make this {home.value} of its own.'
            raise TextError(problem, sentence.span)
        sentences.append(sentence)
        at, written = walk.stop + 1, written + 1
    return tuple(sentences)
