"""Which text needs more of a fight than its statuses and its queue of events."""

from collections.abc import Iterable

from braziers.text import tree
from braziers.text.tree import Common, Modified, Text, within

ADVANCED = (
    tree.Costs,
    tree.Choose,
    tree.Innate,
    tree.Unplayable,
    tree.Duration,
    tree.CannotGain,
    tree.TakesAtMost,
    tree.SoFar,
    tree.Pick,
    tree.EmptyHand,
    tree.MoveThis,
    tree.Leaves,
    tree.RerollDie,
    tree.Drawn,
    tree.Discarded,
)
REMEMBERED = (Common.WAITED, Common.TIMES_RESOLVED, Common.UNBLOCKED, Common.REMOVED)
PRICES = (Modified.REROLL_PRICE, Modified.DRAW_PRICE, Modified.CARD_PRICE)


def depends_on_draws(part: object) -> bool:
    """Whether it can act differently for one drawn card than for another."""
    match part:
        case tree.Drawn(kind) | tree.Discarded(kind) | tree.Exhausted(kind):
            return kind is not None
        case tree.Count(thing=tree.CardsOf(cards)):
            return cards not in (Common.PLACED, Common.ADJACENT)
        case tree.Count(thing=tree.SoFar(tree.Happened.DISCARDED, _, kind)) | tree.EmptyHand(
            _, kind
        ):
            return kind is not None
        case tree.Passive(live=tree.Live.IN_HAND) | tree.Ethereal():
            return True
    return isinstance(part, tree.At) and tree.is_heard_anywhere(part)


def is_advanced(part: object) -> bool:
    match part:
        case tree.Modifier(what=what) if what in PRICES:
            return True
        case tree.NewMove(once=None) | tree.NewMove(conditions=[_, *_]):
            return True
    return isinstance(part, ADVANCED) or part in REMEMBERED or depends_on_draws(part)


def any_advanced(texts: Iterable[Text]) -> bool:
    return any(map(is_advanced, within(tuple(texts), object)))


def draws_matter(texts: Iterable[Text]) -> bool:
    return any(map(depends_on_draws, within(tuple(texts), tree.Node)))
