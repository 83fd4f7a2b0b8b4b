"""Moves as text: `place Ember Lash 1`, `roll`, `swap 1 4`."""

from collections.abc import Iterator, Sequence
from itertools import product

from braziers.checks import folded, one_of, tidy
from braziers.core.elements import SLOTS, WHEEL, element_name
from braziers.core.moves import Action
from braziers.core.words import Names
from braziers.errors import UnknownMove, advice, quoted
from braziers.schema.moves import Argument, MoveForm

SLOT_WORDS = [str(slot + 1) for slot in range(SLOTS)]


class Move(str):
    """A move. It is its own notation, so it prints, compares and stores as that text."""

    __slots__ = ()

    @property
    def verb(self) -> str:
        """The first word, such as "place"."""
        return self.partition(" ")[0]


class Notation:
    """Reads and writes one ruleset's moves, with one design's card names."""

    def __init__(self, forms: Sequence[MoveForm], names: Names) -> None:
        self.forms: dict[int, MoveForm] = {form.verb: form for form in forms}
        self.names = names

    def candidates(self, cards: Sequence[int]) -> Iterator[Action]:
        """Every move that can be written with these cards, legal or not, each once."""
        for form in self.forms.values():
            choices = [cards if kind is Argument.CARD else range(SLOTS) for kind in form.arguments]
            for values in product(*choices):
                if not form.unordered or values[0] < values[1]:
                    yield Action(form.verb, *values)

    def write(self, action: Action) -> Move:
        form = self.forms[action.verb]
        return Move(" ".join([form.word, *map(self._write_argument, form.arguments, action[1:])]))

    def _write_argument(self, kind: Argument, value: int) -> str:
        if kind is Argument.CARD:
            return self.names.cards[value]
        return SLOT_WORDS[value] if kind is Argument.SLOT else element_name(value)

    def read(self, text: object) -> Action:
        if not isinstance(text, str):
            raise UnknownMove(f'{quoted(text)} is not a move. Write one as text, such as "roll".')
        words = tidy(text).split()
        for form in self.forms.values():
            length = len(form.word.split())
            if folded(" ".join(words[:length])) == form.word:
                try:
                    return self._read_arguments(form, words[length:])
                except ValueError as fault:
                    raise UnknownMove(f"{quoted(text)} is not a move: {fault}") from None
        verbs = [form.word for form in self.forms.values()]
        raise UnknownMove(f"{quoted(text)} is not a move. {advice(''.join(words[:1]), verbs)}")

    def _read_arguments(self, form: MoveForm, words: list[str]) -> Action:
        if Argument.CARD in form.arguments and len(words) > len(form.arguments):
            words = [" ".join(words[:-1]), words[-1]]
        if len(words) != len(form.arguments):
            usage = " ".join([form.word, *(kind.name for kind in form.arguments)])
            raise ValueError(f'write it as "{usage}".')
        values = list(map(self._read_argument, form.arguments[::-1], words[::-1]))[::-1]
        return Action(form.verb, *(sorted(values) if form.unordered else values))

    def _read_argument(self, kind: Argument, word: str) -> int:
        if kind is Argument.CARD:
            return self.names.card(word)
        if kind is Argument.SLOT:
            return SLOT_WORDS.index(one_of(word, SLOT_WORDS, "a slot"))
        return WHEEL[one_of(word, WHEEL, "a well")]
