"""Valid sentences that are asked about, because a writer may mean either of two things by them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from braziers.schema.vocabulary import Vocabulary
from braziers.text import tree
from braziers.text.faults import Fix, TextError, asking, difference, in_quotes
from braziers.text.printing import name_of, repeats_numbers, sentences_in_words
from braziers.text.riders import shorthand
from braziers.text.tree import Duration, Home, Moment, Sentence, Span, Text
from braziers.text.words import plain, split

TURN_IS_OVER = (tree.At(Moment.TURN_ENDS), tree.At(Moment.ENEMY_ACTED))


def led_by(words: str, sentence: Sentence, source: str) -> Fix:
    """Words put in front of a sentence, whose own first word loses its capital."""
    first = split(source[sentence.span.start :])[0].written
    span = Span(sentence.span.start, sentence.span.start + len(first))
    return Fix(span, f"{words} {first.lower()}")


def without(sentence: Sentence, source: str) -> str:
    before, after = source[: sentence.span.start], source[sentence.span.end :]
    return (before + after.lstrip().removeprefix(".").lstrip()).rstrip()


def repeating(text: Text) -> Iterator[Sentence]:
    """The sentences that only repeat the numbers, and do not say "also"."""
    numbers = shorthand(text.numbers)
    for sentence in text.sentences:
        if repeats_numbers(sentence, numbers, text.home):
            words = split(text.source[slice(*sentence.span)])
            if "also" not in (plain(word.written) for word in words):
                yield sentence


def undoing(text: Text) -> Iterator[tuple[tree.Plain, tree.Gain, tree.Triggered]]:
    """A card's gain of a status, and a trigger that seems to take it back as the turn ends."""
    plains = [each for each in text.sentences if isinstance(each, tree.Plain)]
    gains = [(one, each) for one in plains for each in one.effects if isinstance(each, tree.Gain)]
    for sentence in text.sentences if text.home is Home.CARD else ():
        if (
            isinstance(sentence, tree.Triggered)
            and not sentence.live
            and sentence.trigger in TURN_IS_OVER
        ):
            losses = [each for each in sentence.effects if isinstance(each, tree.Lose)]
            for one, gain in gains:
                if isinstance(gain.thing, tree.Status) and any(
                    loss.thing == gain.thing and tree.same_fighter(loss.who, gain.who, text.home)
                    for loss in losses
                ):
                    yield one, gain, sentence
                    break


def ask_about_repeat(text: Text, sentence: Sentence) -> TextError:
    source, also = text.source, led_by("Also", sentence, text.source)
    both = also.applied(source)[sentence.span.start : sentence.span.end + len("Also ")]
    problem = (
        "this repeats a number that runs anyway, so it would happen twice. "
        f"Delete the sentence, or write {in_quotes(both)}."
    )
    once = difference(source, without(sentence, source))
    error = TextError(problem, sentence.span, once, Fix(sentence.span, both))
    error.question = "this repeats a number that runs anyway. Should it happen twice?"
    return error


def ask_about_undoing(
    text: Text, gaining: tree.Plain, gain: tree.Gain, losing: tree.Triggered, vocabulary: Vocabulary
) -> TextError:
    def in_words(sentence: Sentence) -> str:
        return sentences_in_words([sentence], text.home, vocabulary).removesuffix(".")

    source = text.source
    loses = [getattr(each, "amount", 0) for each in losing.effects]
    if (
        loses in ([gain.amount], [None])
        and not losing.conditions
        and gaining.span.end < losing.span.start
    ):
        effects = (
            replace(gain, duration=Duration(1)) if each is gain else each
            for each in gaining.effects
        )
        meant = in_words(replace(gaining, effects=tuple(effects)))
        rewritten = Fix(gaining.span, meant).applied(without(losing, source))
        lasting = Fix(Span(gaining.span.start, len(source)), rewritten[gaining.span.start :])
    else:
        meant = in_words(tree.Plain((), (tree.Lasts(losing, Duration(1)),)))
        lasting = Fix(losing.span, meant)
    problem = (
        f"a card's trigger works only while it waits, so the {name_of(gain.thing)} would be kept. "
        f'Write {in_quotes(meant)}, or start this sentence with "While this waits,".'
    )
    return TextError(problem, losing.span, lasting, led_by("While this waits,", losing, source))


def lasting_gains(sentences: Sequence[Sentence]) -> Iterator[tuple[tree.Triggered, tree.Gain]]:
    """A card's triggers that end with a gain for some turns, which may be the trigger's turns."""
    for each in sentences:
        if isinstance(each, tree.Triggered) and not each.live and not each.otherwise:
            is_own = tree.is_of_its_arrival(each.trigger)
            last = each.effects[-1]
            if (
                isinstance(last, tree.Gain)
                and last.duration not in (None, Duration(1))
                and not is_own
            ):
                yield each, last


def check_asks(text: Text, vocabulary: Vocabulary) -> None:
    for sentence in repeating(text):
        raise ask_about_repeat(text, sentence)
    for gaining, gain, losing in undoing(text):
        raise ask_about_undoing(text, gaining, gain, losing, vocabulary)
    for trigger, gain in lasting_gains(text.sentences if text.home is Home.CARD else ()):
        repeated = replace(trigger, effects=(*trigger.effects[:-1], replace(gain, duration=None)))
        readings: list[Sentence] = [
            tree.Plain((), (tree.Lasts(repeated, gain.duration or Duration(1)),)),
            replace(trigger, live=tree.Live.WAITING),
        ]
        ways = (sentences_in_words([each], text.home, vocabulary)[:-1] for each in readings)
        raise asking(
            "does the trigger last that long, or the status?", text.source, trigger.span, ways
        )
