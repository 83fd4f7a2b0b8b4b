"""Moves as text: `place Ember Lash 1`, `place Fork 2 option 1`, `roll`, `swap 1 4`."""

from collections.abc import Iterator, Sequence
from itertools import product

from braziers.checks import folded, one_of, tidy
from braziers.core.elements import SLOTS, WHEEL, element_name
from braziers.core.moves import Action
from braziers.core.program import Program
from braziers.core.words import Names, index_of
from braziers.errors import UnknownMove, advice, quoted
from braziers.limits import MAX_NAME_LENGTH, MAX_OPTIONS
from braziers.schema.moves import Argument, MoveForm

NAMED = (Argument.CARD, Argument.STATUS, Argument.RULE, Argument.PICKED)
OPTION = "option"
OPTION_WORDS = [str(option + 1) for option in range(MAX_OPTIONS)]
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

    def __init__(self, forms: Sequence[MoveForm], names: Names, program: Program) -> None:
        self._program = program
        self.forms: dict[int, MoveForm] = {form.verb: form for form in forms}
        self.names = names
        self._choices = {form.verb: self._choices_for(form) for form in forms}

    def _choices_for(self, form: MoveForm) -> list[Sequence[int] | None]:
        """None stands for the cards. A new move is written only in the way that fits its cost."""
        takes_card = Argument.CARD in form.arguments
        moves = enumerate(self._program.moves)
        choices: dict[Argument, Sequence[int] | None] = {
            Argument.CARD: None,
            Argument.PICKED: None if self._program.has_picks else (),
            Argument.STATUS: range(len(self.names.statuses)),
            Argument.RULE: [at for at, move in moves if move.takes_card == takes_card],
        }
        return [choices.get(kind, range(SLOTS)) for kind in form.arguments]

    def candidates(self, cards: Sequence[int], picked: Sequence[int]) -> Iterator[Action]:
        """Every move that can be written with these cards, legal or not, each once.

        `picked` are the cards for a pick.
        """
        for verb, values in self._choices.items():
            form = self.forms[verb]
            named = picked if Argument.PICKED in form.arguments else cards
            for chosen in product(*(named if each is None else each for each in values)):
                if form.takes_option:
                    card, slot = chosen
                    yield from (Action(verb, card, slot, each) for each in self.options(card))
                elif not form.unordered or chosen[0] < chosen[1]:
                    yield Action(verb, *chosen)

    def options(self, card: int) -> Sequence[int]:
        """Those that a card can be placed with. A card with no choice has only 0."""
        options = self._program.cards[card].options
        return range(1, options.stop - options.start + 1) or (0,)

    def write(self, action: Action) -> Move:
        form = self.forms[action.verb]
        between = f" {form.joined_by} " if form.joined_by else " "
        arguments = between.join(map(self.write_argument, form.arguments, action[1:]))
        option = f"{OPTION} {action.option}" if action.option else ""
        return Move(f"{form.word} {arguments} {option}".rstrip())

    def write_argument(self, kind: Argument, value: int) -> str:
        if kind in (Argument.CARD, Argument.PICKED):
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
                for parts, option in readings(form, words[length:]):
                    try:
                        return self._read_arguments(form, parts, option)
                    except ValueError as caught:
                        fault = caught
        if fault:
            raise UnknownMove(f"{quoted(text)} is not a move: {fault}")
        written = (
            form for form in self.forms.values() if all(map(has_any, self._choices[form.verb]))
        )
        verbs = list(dict.fromkeys(form.word for form in written))
        raise UnknownMove(f"{quoted(text)} is not a move. {advice(''.join(words[:1]), verbs)}")

    def _read_arguments(self, form: MoveForm, words: list[str], option: str) -> Action:
        if len(words) != len(form.arguments):
            usage = " ".join([form.word, *(kind.placeholder for kind in form.arguments)])
            raise ValueError(f'write it as "{usage}".')
        # The last is read first, so that a missing slot is not reported as a misspelt card.
        values = list(map(self._read_argument, reversed(form.arguments), reversed(words)))
        values.reverse()
        if option:
            values.append(int(one_of(option, OPTION_WORDS, "an option")))
        return Action(form.verb, *(sorted(values) if form.unordered else values))

    def _read_argument(self, kind: Argument, word: str) -> int:
        if kind in (Argument.CARD, Argument.PICKED):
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


def readings(form: MoveForm, words: list[str]) -> Iterator[tuple[list[str], str]]:
    """Each way to read the words as arguments and an option. A card's name may end in "option"."""
    yield from ((parts, "") for parts in splits(form, words))
    if form.takes_option and len(words) > 2 and folded(words[-2]) == OPTION:
        yield from ((parts, words[-1]) for parts in splits(form, words[:-2]))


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
