"""A designer's ruleset as a journal knows it, from data alone: its settings and its words.

That is enough to check, compare and show its designs. It has no code, and so cannot be played.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, NoReturn

from braziers.core.settings import CommonSettings
from braziers.frame.derived import PLAIN, with_resources
from braziers.frame.registry import LoadedName
from braziers.schema.own import Kept, OwnRules
from braziers.schema.ruleset import Definition
from braziers.schema.settings import OnOff, Setting, Source, Whole, declarations

ANY_NUMBER = Whole(-(2**63), 2**63)


class StandIn(LoadedName):
    """The name of such a ruleset. Its `source` only tells it from others."""

    def __reduce__(self) -> NoReturn:
        raise TypeError("Rules that were read from a journal cannot be sent anywhere.")


@dataclass(frozen=True, kw_only=True)
class Outline(Definition[Any]):
    own_settings: Mapping[str, Setting]

    def declared(self) -> Mapping[str, Setting]:
        return {**super().declared(), **self.own_settings}

    def encode(self, rules: Mapping[str, Any]) -> CommonSettings:
        inherited = declarations(self.settings)  # type: ignore[arg-type]  # a class is hashable
        return super().encode({name: rules[name] for name in inherited})


def stand_in(
    base: Definition[Any] | None,
    name: str,
    title: str,
    digest: str,
    defaults: Mapping[str, Any],
    resources: Sequence[tuple[str, bool]],
) -> StandIn:
    """Each resource has its name, and whether there is one for each element."""
    kept: list[Kept] = []
    for resource, is_of_elements in resources:
        offset = sum(each.size for each in kept)
        kept.append(
            Kept(resource, "", True, "element" if is_of_elements else None, 0, None, offset)
        )
    known, start = StandIn(name), base or PLAIN
    own = OwnRules("", digest, start.name or None, defaults, tuple(kept), False, "")
    settings = {
        key: Setting(title, Source.OWN, OnOff() if isinstance(default, bool) else ANY_NUMBER, key)
        for key, default in defaults.items()
        if key not in start.declared()
    }
    vocabulary = with_resources(start.vocabulary, kept)
    parts = {each.name: getattr(start, each.name) for each in fields(start)}
    parts |= {"name": known, "title": title, "vocabulary": vocabulary, "own": own}
    known.definition = Outline(**parts, own_settings=settings)
    known.source = f"# {(name, title, own)!a}"
    return known
