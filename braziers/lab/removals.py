"""A design with one of its texts taken away, to show what that text does."""

from collections.abc import Iterator

from braziers.design import Design
from braziers.design.design import with_parts
from braziers.design.texts import pieces_of
from braziers.text.tree import Home, NewMove

NO_EFFECT = "Take 0 more damage."
"""In place of a status's text. With none at all, a built-in one would keep its own."""


def without_each_text(design: Design) -> Iterator[tuple[str, str, str, Design]]:
    """The kind, the name, the change in words and the design.

    A house rule that is only a new move is left out, since a bot can be forbidden that.
    """
    for name, text, *_ in pieces_of(design):
        kinds = [type(sentence) for sentence in text.sentences]
        if text.home is Home.HOUSE_RULE and kinds != [NewMove]:
            rules = [each for each in design.house_rules if each.name != name]
            yield "house rule", name, "Remove it", with_parts(design, house_rules=rules)
        elif text.home is Home.TRAIT:
            traits = [each for each in design.enemy.traits if each.name != name]
            yield "trait", name, "Remove it", with_parts(design, enemy={"traits": traits})
        elif text.home is Home.STATUS and kinds:
            statuses = [
                dict(each) | {"does": NO_EFFECT} if each.name == name else each
                for each in design.all_statuses
            ]
            yield "status", name, "Take away its text", with_parts(design, statuses=statuses)
