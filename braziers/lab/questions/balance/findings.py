"""The designs that `balance` offers. `lab/search/findings.py` says if any meets its targets."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from braziers.design import Design
from braziers.lab.search.searching import Check, Search
from braziers.lab.trials import changes_from_current
from braziers.stats.estimate import Estimate


class Offer(NamedTuple):
    design: Design
    changes: dict[str, Any]
    """The new value of each setting that differs, by name."""
    estimates: dict[str, Estimate]
    """By the name of each target, what `simulate` gives under the question's seed."""
    words: str
    """The changes, as in "enemy_hp from 70 to 98"."""
    fights: int
    """Those behind the estimates. It is 0 for a rough guess."""


@dataclass(frozen=True)
class BalanceFindings:
    offers: tuple[Offer, ...]
    """The designs that meet every target, the best first."""
    closest: Offer
    """The best design that was checked, whether or not it meets the targets."""


def findings_of(search: Search) -> BalanceFindings:
    offers = tuple(offer_of(search, check) for check in search.offers)
    return BalanceFindings(offers, offer_of(search, search.closest))


def offer_of(search: Search, check: Check) -> Offer:
    changes = search.space.changes(check.point)
    names = [target.name for target in search.targets]
    return Offer(
        design=check.design,
        changes={variable.name: value for variable, value in changes.items()},
        estimates=dict(zip(names, check.estimates, strict=True)),
        words=changes_from_current(changes),
        fights=check.fights,
    )
