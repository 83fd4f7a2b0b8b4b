"""Small tables that need no dataframe library."""

from collections.abc import Callable, Sequence


def aligned(lines: Sequence[Sequence[str]], justify: Callable[[str, int], str]) -> str:
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(justify, line, widths)).rstrip(" ") for line in lines)


class Table(list[dict[str, int]]):
    """A list of rows that prints as a table. Any dataframe library takes it as it is."""

    def _lines(self) -> list[list[str]]:
        columns = list(self[0]) if self else []
        return [columns, *([str(row.get(column, "")) for column in columns] for row in self)]

    def __repr__(self) -> str:
        return aligned(self._lines(), str.rjust)

    def _repr_html_(self) -> str:
        from braziers.render.html import html  # The web page has no templates.

        headings, *rows = self._lines()
        return html("table", headings=headings, rows=rows)
