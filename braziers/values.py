"""A read-only mapping, for what the public API hands back."""

from collections.abc import ItemsView, Iterable, Iterator, Mapping
from typing import Any

from braziers.errors import advice


class Values(Mapping[str, Any]):
    """A mapping that cannot be changed, whose keys also read as attributes."""

    __slots__ = ("_values",)

    def __init__(self, values: Mapping[str, Any]) -> None:
        self._values = {key: _wrapped(value) for key, value in values.items()}

    def __getitem__(self, key: str) -> Any:
        return self._values[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def items(self) -> ItemsView[str, Any]:
        return self._values.items()  # Much quicker than the inherited method.

    def __getattr__(self, key: str) -> Any:
        if key.startswith("_"):
            raise AttributeError(key)
        if key not in self._values:
            raise AttributeError(f'There is no "{key}". {advice(key, self._values)}')
        return self._values[key]

    def __dir__(self) -> Iterable[str]:
        return [*super().__dir__(), *self._values]

    def __repr__(self) -> str:
        return repr(self._values)


def _wrapped(value: Any) -> Any:
    if isinstance(value, dict):
        return Values(value)
    return [_wrapped(entry) for entry in value] if isinstance(value, list) else value
