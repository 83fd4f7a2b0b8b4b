"""Reading a text with some statuses and cards to name."""

import pytest

from braziers.rulesets import RULESETS
from braziers.text.faults import TextError
from braziers.text.reading import parse
from braziers.text.tree import Home, Scope, Text
from tests.text.generator import CARDS, STATUSES, TAGS


def scope(ruleset: str = "braziers") -> Scope:
    return Scope(RULESETS[ruleset].vocabulary, STATUSES, CARDS, TAGS)


def read(text: str, home: Home = Home.CARD, ruleset: str = "braziers") -> Text:
    return parse(
        text, home, scope(ruleset)._replace(own_status="Numb" if home is Home.STATUS else "")
    )


def fault_in(text: str, home: Home = Home.CARD, ruleset: str = "braziers") -> TextError:
    with pytest.raises(TextError) as caught:
        read(text, home, ruleset)
    return caught.value
