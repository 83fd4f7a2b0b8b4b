"""What a text is read as, and that no word of it is passed over."""

import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import braziers as bz
from braziers.design.line_ends import with_full_stops
from braziers.limits import MAX_SENTENCES, MAX_TEXT_LENGTH
from braziers.rulesets import RULESETS
from braziers.text import tree
from braziers.text.completion import completions
from braziers.text.faults import Fix, TextError
from braziers.text.numbers import number_spans, numbers_in, with_number
from braziers.text.printing import printed
from braziers.text.reading import check_tag_name, parse
from braziers.text.tree import Amount, Common, Count, Home, Scope, Span, Status, Who
from braziers.text.words import split
from tests.text.generator import random_text
from tests.text.support import fault_in, read, scope


def random_texts(each: int) -> list[tuple[str, Home, str]]:
    random = Random(each)
    places = [(home, ruleset) for home in Home for ruleset in RULESETS] * each
    return [(random_text(random, ruleset, home), home, ruleset) for home, ruleset in places]


def effects_of(text: str, home: Home = Home.CARD) -> tuple[tree.Effect, ...]:
    return read(text, home).sentences[0].effects


def test_plus_is_one_hit():
    poison = Count(Who.ENEMY, Status("Poison"))
    text = "Deal 4 damage, plus 2 for every 3 Poison the enemy has twice."
    assert effects_of(text) == (tree.Deal(Amount(4, 2, 3, poison), times=2),)


def test_a_subject_lasts_for_the_rest_of_its_sentence():
    first, second = read("The enemy loses 2 HP and gains 1 Weak. Gain 1 Weak.").sentences
    assert [effect.who for effect in first.effects] == [Who.ENEMY, Who.ENEMY]
    assert second.effects == (tree.Gain(Who.BEARER, Common.WEAK, Amount(1)),)


def test_a_status_counts_its_bearers_unless_its_sentence_has_a_subject():
    (lose,) = effects_of("When you roll, lose 1 HP for each Heat.", Home.STATUS)
    assert lose.amount.count == Count(Who.BEARER, Status("Heat"))
    text = "When you roll, the opponent loses 1 HP for each Heat."
    assert fault_in(text, Home.STATUS).problem.startswith("whose Heat?")


def test_otherwise_is_a_part_of_the_sentence_before_it():
    (sentence,) = read("When you roll, if you have Heat, heal 1. Otherwise, heal 2.").sentences
    assert sentence.otherwise == (tree.Heal(Who.BEARER, Amount(2)),)


@pytest.mark.parametrize(
    "spellings",
    [
        ("Deal 2 damage twice.", "DEAL  2\ndamage 2 times", "Deal two damage to the enemy twice"),
        ("Draw a card.", "Draw 1 cards.", "You draw one card."),
        ('Add 1 "Spark" to your hand.', "add a “SPARK” to your hand"),
        ("Heal HP equal to the enemy's Weak.", "Heal HP equal to the enemy’s weak."),
        ("Heal HP equal to your Block.", "Heal equal to your Block."),
        (
            "When a card resolves in brazier 2, heal 1.",
            "Whenever 1 card fires in slot 2, heal 1 HP",
        ),
        ("At the end of the turn, heal 1.", "At the end of your turn, heal 1."),
        ("If you have 2 or less pips, heal 1.", "Heal 1 if you has 2 or fewer pip."),
        ("If you have 3 or more Heat, heal 1.", "If you have more than 2 Heat, heal 1."),
        ("Heal 1 and heal 2.", "Heal 1, heal 2.", "Heal 1, and heal 2.", "Heal 1, then heal 2."),
        ("Apply 1 Thorns.", "Apply 1 thorn.", "The opponent gains 1 Thorns."),
    ],
)
def test_spellings_that_are_alike(spellings):
    assert len({printed(read(text), scope().vocabulary) for text in spellings}) == 1


def test_a_rulesets_own_spellings():
    assert read("Pour 2 into Jal.", ruleset="wells") == read("Gain 2 Jal.", ruleset="wells")
    first, once = (
        "The first time each turn you roll, heal 1.",
        "Once a turn, when you roll, heal 1.",
    )
    assert read(first, Home.TRAIT) == read(once, Home.TRAIT)


def test_random_text_prints_back_to_the_same_tree():
    for text, home, ruleset in random_texts(40):
        first = read(text, home, ruleset)
        assert read(printed(first, scope(ruleset).vocabulary), home, ruleset) == first, text


def test_random_text_has_every_kind_of_node():
    texts = tuple(read(*each) for each in random_texts(120))
    kinds = {
        each
        for each in vars(tree).values()
        if isinstance(each, type) and issubclass(each, tree.Node)
    }
    assert kinds - set(map(type, tree.within(texts, tree.Node))) == {tree.Node, tree.Passive}


def test_no_word_is_passed_over():
    """A strange word is refused wherever it is put, and every number has a meaning."""
    for text, home, ruleset in random_texts(1):
        for word in split(text):
            fault_in(
                Fix(Span(word.span.end, word.span.end), " zebra ").applied(text), home, ruleset
            )
    for text, home, ruleset in random_texts(8):
        for place, number in enumerate(numbers_in(text), 1):
            other = with_number(text, place, 3 if number == 2 else 2)
            assert read(other, home, ruleset) != read(text, home, ruleset), other


def test_mangled_text_is_read_or_refused_with_a_place():
    random, texts = Random(1), random_texts(25)
    pieces = [word.written for text, _, _ in texts for word in split(text)]
    pieces += [
        '"',
        "“",
        ".",
        ",",
        "%",
        "-1",
        "1.5",
        "9" * 400,
        "\\1",
        "\n",
        "é",
        "İ",
        "٣",
        "🔥",
        "\ud800",
    ]
    for text, home, ruleset in texts:
        for _ in range(random.randint(1, 3)):
            start = random.randrange(len(text) + 1)
            piece = random.choice(["", " "]) + random.choice(random.choice([pieces, pieces[-15:]]))
            text = Fix(Span(start, start + random.choice([0, 1, 9])), piece).applied(text)
        completions(text, random.randint(0, len(text)), home, scope(ruleset))
        try:
            read(text, home, ruleset)
        except TextError as fault:
            assert 0 <= fault.span.start < fault.span.end <= len(text), text  # noqa: PT017
            for fix in fault.fixes:
                read(fix.applied(text), home, ruleset)


def test_the_limits_of_a_text():
    assert len(read("Heal 1. " * MAX_SENTENCES).sentences) == MAX_SENTENCES
    assert "at most 16 sentences" in fault_in("Heal 1. " * (MAX_SENTENCES + 1)).problem
    assert read("Heal 1.".ljust(MAX_TEXT_LENGTH)) == read("Heal 1.")
    assert "at most 1,000 characters" in fault_in("Heal 1." * 1_000_000).problem
    assert "the limit is 20" in fault_in("Deal 1 damage 21 times.").problem
    assert "the limit is 99,999" in fault_in("Heal 100000.").problem


def test_the_numbers_of_a_text_are_its_digits_outside_names():
    text = 'Deal 1,200 damage twice. Add 3 "Ash, 2 of 3. Dust" to your hand. Take 50% less damage.'
    assert numbers_in(text) == [1200, 3, 50]
    assert [text[slice(*span)] for span in number_spans(text)] == ["1,200", "3", "50"]
    assert with_number(text, 3, 5) == text.replace("50%", "5%")
    assert (
        len(parse(text, Home.CARD, Scope(scope().vocabulary, (), ("Ash, 2 of 3. Dust",))).sentences)
        == 3
    )


@pytest.mark.parametrize("name", ["Block", "energy", "pip", "More", "3", "No"])
def test_a_status_cannot_have_a_name_that_text_would_misread(name):
    with pytest.raises(bz.DesignError, match="Give the status another name"):
        bz.load("braziers").with_status(name)


@pytest.mark.parametrize("name", ["Attack", "Skill", "Power", "Curse", "Fire", "Block", "Poison"])
def test_a_tag_may_share_its_words_with_the_language(name):
    check_tag_name(name, scope().vocabulary)
    text = parse(f"When you place a {name}, heal 1.", Home.CARD, scope()._replace(tags=(name,)))
    assert text.sentences[0].trigger == tree.Placed(tree.Tag(name))


@pytest.mark.parametrize("name", ["Agni", "pure", "3", "A. B"])
def test_a_tag_cannot_have_a_name_that_text_would_misread(name):
    with pytest.raises(ValueError, match="Give the tag another name"):
        check_tag_name(name, scope().vocabulary)


@pytest.mark.parametrize(
    "name",
    [
        "Armor",
        "Health",
        "Stun",
        "Damage",
        "Double",
        "Bonus",
        "Bonus Block",
        "Fire",
        "Charge",
        "Monk's Calm",
        "Ashes",
        "Tapás",
        "Second Wind",
    ],
)
def test_a_status_may_share_its_words_with_the_language(name):
    words = Scope(scope().vocabulary, (name,))
    (sentence,) = parse(f"If you have {name}, gain 2 {name.upper()}.", Home.CARD, words).sentences
    assert sentence.effects[0].thing == Status(name)
    assert bz.load("braziers").with_status(name).statuses[0].name == name


def test_a_design_without_text_is_played_without_the_parser():
    script = "import sys, braziers as bz; bz.Game('braziers').play('roll'); print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert "braziers.text.parser" not in run.stdout.split()


def test_the_language_names_no_ruleset():
    for path in Path(tree.__file__).parent.glob("*.*"):
        text = path.read_text(encoding="utf-8")
        assert not [word for word in ("Wells", "Four Braziers", "rulesets") if word in text], path


@pytest.mark.parametrize(
    "second", ["When you roll, if you have Heat, heal 1", "This turn, when you are hit, heal 1"]
)
def test_a_line_that_starts_with_an_adverb_does_not_end_the_line_before(second):
    assert (
        with_full_stops(f"Gain 1 Heat\n{second}", Home.CARD, scope()) == f"Gain 1 Heat.\n{second}"
    )
