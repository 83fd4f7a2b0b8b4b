"""Moves as text: `place Ember Lash 1`, `roll`, `swap 1 4`."""

from collections.abc import Iterator, Sequence
from itertools import product

from braziers.checks import folded, one_of, tidy
from braziers.core.elements import SLOTS, WHEEL, element_name
from braziers.core.moves import Action
from braziers.core.words import Names, index_of
from braziers.errors import UnknownMove, advice, quoted
from braziers.limits import MAX_NAME_LENGTH
from braziers.schema.moves import Argument, MoveForm

NAMED = (Argument.CARD, Argument.STATUS, Argument.RULE)
SLOT_WORDS = [str(slot + 1) for slot in range(SLOTS)]


class Move(str):
    """A move. It is its own notation, so it prints, compares and stores as that text."""

    __slots__ = ()

    @property
    def verb(self) -> str:
        """The first word, such as "place"."""
        return self.partition(" ")[0]


class Notation:
    """Reads and writes one ruleset's moves, with one design's names."""

    def __init__(self, forms: Sequence[MoveForm], names: Names, takes_card: Sequence[bool]) -> None:
        self._takes_card = takes_card
        self.forms: dict[int, MoveForm] = {form.verb: form for form in forms}
        self.names = names
        self._choices = {form.verb: self._choices_for(form) for form in forms}

    def _choices_for(self, form: MoveForm) -> list[Sequence[int] | None]:
        """None stands for the cards. A new move is written only in the way that fits its cost."""
        takes_card = Argument.CARD in form.arguments
        choices: dict[Argument, Sequence[int] | None] = {
            Argument.CARD: None,
            Argument.STATUS: range(len(self.names.statuses)),
            Argument.RULE: [at for at, each in enumerate(self._takes_card) if each == takes_card],
        }
        return [choices.get(kind, range(SLOTS)) for kind in form.arguments]

    def candidates(self, cards: Sequence[int]) -> Iterator[Action]:
        """Every move that can be written with these cards, legal or not, each once."""
        for verb, values in self._choices.items():
            form = self.forms[verb]
            for chosen in product(*(cards if each is None else each for each in values)):
                if not form.unordered or chosen[0] < chosen[1]:
                    yield Action(verb, *chosen)

    def write(self, action: Action) -> Move:
        form = self.forms[action.verb]
        between = f" {form.joined_by} " if form.joined_by else " "
        arguments = between.join(map(self.write_argument, form.arguments, action[1:]))
        return Move(f"{form.word} {arguments}".rstrip())

    def write_argument(self, kind: Argument, value: int) -> str:
        if kind is Argument.CARD:
            return self.names.cards[value]
        if kind is Argument.STATUS:
            return self.names.statuses[value]
        if kind is Argument.RULE:
            return self.names.moves[value]
        return SLOT_WORDS[value] if kind is Argument.SLOT else element_name(value)

    def read(self, text: object) -> Action:
        if not isinstance(text, str):
            raise UnknownMove(f'{quoted(text)} is not a move. Write one as text, such as "roll".')
        words, fault = tidy(text).split(), None
        for form in self.forms.values():
            length = len(form.word.split())
            if folded(" ".join(words[:length])) == form.word:
                for parts in splits(form, words[length:]):
                    try:
                        return self._read_arguments(form, parts)
                    except ValueError as caught:
                        fault = caught
        if fault:
            raise UnknownMove(f"{quoted(text)} is not a move: {fault}")
        written = (
            form for form in self.forms.values() if all(map(has_any, self._choices[form.verb]))
        )
        verbs = list(dict.fromkeys(form.word for form in written))
        raise UnknownMove(f"{quoted(text)} is not a move. {advice(''.join(words[:1]), verbs)}")

    def _read_arguments(self, form: MoveForm, words: list[str]) -> Action:
        if len(words) != len(form.arguments):
            usage = " ".join([form.word, *(kind.name for kind in form.arguments)])
            raise ValueError(f'write it as "{usage}".')
        # The last is read first, so that a missing slot is not reported as a misspelt card.
        values = list(map(self._read_argument, reversed(form.arguments), reversed(words)))
        values.reverse()
        return Action(form.verb, *(sorted(values) if form.unordered else values))

    def _read_argument(self, kind: Argument, word: str) -> int:
        if kind is Argument.CARD:
            return self.names.card(word)
        if kind is Argument.STATUS:
            return index_of(word, self.names.statuses, "a status")
        if kind is Argument.RULE:
            return index_of(word, self.names.moves, "a house rule that you can use")
        if kind is Argument.SLOT:
            return SLOT_WORDS.index(one_of(word, SLOT_WORDS, "a slot"))
        return WHEEL[one_of(word, WHEEL, "a well")]


def has_any(choices: Sequence[int] | None) -> bool:
    return choices is None or len(choices) > 0


def splits(form: MoveForm, words: list[str]) -> Iterator[list[str]]:
    """Each way to share the words among the arguments. Only a name can hold spaces."""
    if form.joined_by:
        for at in range(1, min(len(words) - 1, MAX_NAME_LENGTH)):
            if folded(words[at]) == form.joined_by:
                yield [" ".join(words[:at]), " ".join(words[at + 1 :])]
    elif form.arguments and form.arguments[0] in NAMED and len(words) > len(form.arguments):
        length = len(words) - len(form.arguments) + 1
        yield [" ".join(words[:length]), *words[length:]]
    else:
        yield words
