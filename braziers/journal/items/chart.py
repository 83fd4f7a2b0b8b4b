"""An Altair chart, kept as its spec and as a picture.

The picture is drawn when the chart is recorded. So reading a journal never runs a stranger's spec,
which could compute for ever.
"""

import re
import sys
from base64 import b64encode
from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, StrictStr

from braziers.errors import JournalError, raised_as
from braziers.journal.held import Data
from braziers.journal.items.item import Item
from braziers.lab.fields import MAX_ROWS
from braziers.lab.result import json_ready
from braziers.render.vega import svg_of

DEEPEST = 40
TITLE_LENGTH = 200
IN_TITLE = 3
GROUPS = ("layer", "concat", "hconcat", "vconcat")
UNSEEN = re.compile(r' (?:class|role|aria-\w+|pointer-events)="[^"]*"(?=[^<>]*>)')
NOT_WHOLE = (
    "the chart names a URL or a file, and a journal loads neither. "
    "Make it from a data frame, with no images."
)


def parts(value: object, depth: int = 0) -> Iterator[tuple[str, object]]:
    """Each key and value of a spec, but for those in its rows of data."""
    if depth > DEEPEST:
        raise ValueError(f"the chart is nested more than {DEEPEST} deep.")
    if isinstance(value, dict):
        for key, each in value.items():
            yield key, each
            is_rows = key == "datasets" and not depth
            if key == "data" and isinstance(each, dict) and isinstance(each.get("values"), list):
                each = each | {"values": None}
            if not is_rows:
                yield from parts(each, depth + 1)
    elif isinstance(value, list):
        for each in value:
            yield from parts(each, depth + 1)


def self_contained(spec: Data) -> Data:
    """Refuses a spec that could load something: data, an image, a paint, or by `embedOptions`."""
    for key, value in parts(spec):
        is_text = isinstance(value, str)
        if (
            key == "url"
            or (key in ("mark", "type") and value == "image")
            or (key == "embedOptions" and not (isinstance(value, dict) and {*value} <= {"theme"}))
            or (is_text and "url(" in str(value).lower())
        ):
            raise ValueError(NOT_WHOLE)
    return spec


class Chart(Item):
    kind: Literal["chart"]
    spec: Annotated[Data, AfterValidator(self_contained)]
    svg: StrictStr
    """Only ever shown in an <img>, where it can run nothing and load nothing."""

    @staticmethod
    def data_of(thing: object) -> Data | None:
        if not isinstance(thing, getattr(sys.modules.get("altair"), "TopLevelMixin", ())):
            return None
        spec = self_contained(spec_of(thing))
        title = (own_title(spec) or title_from_fields(spec))[:TITLE_LENGTH]
        return {"kind": "chart", "title": title, "spec": spec, "svg": picture(spec)}

    def content(self) -> Any:
        import altair as alt

        from braziers.render.charts.offline import offline

        try:
            return offline(alt.Chart.from_dict(self.model_dump()["spec"]))
        except Exception:  # Altair's own, and those of jsonschema.
            raise JournalError("this is not a chart that Altair can read.") from None

    def chart(self) -> Any:
        return self.content()

    def why_no_rerun(self) -> str:
        return "a chart asks no question. Record the result that it came from."

    def searched(self) -> list[str]:
        return words_in(self.spec, "title", "subtitle", "field")

    def shown(self, whole: bool) -> Data:
        return {"image": b64encode(self.svg.encode()).decode()}

    def in_words(self) -> str:
        return ", ".join(dict.fromkeys(words_in(self.spec, "field")))

    def identity(self) -> object:
        return self.spec


def title_from_fields(spec: Data) -> str:
    fields = list(dict.fromkeys(words_in(spec, "field")))
    return f"A chart of {', '.join(fields[:IN_TITLE])}" if fields else "Chart"


def own_title(spec: Data) -> str:
    """That of the whole chart, or else of the first chart in it that has one."""
    titles = words_in({"title": spec.get("title")}, "title")
    titles += [own_title(each) for key in GROUPS for each in spec.get(key, ())]
    return next(filter(None, titles), "")


def words_in(spec: Data, *keys: str) -> list[str]:
    """Text may be in lines, and a title may have parts."""
    values = [value for key, value in parts(spec) if key in keys]
    texts = [each.get("text") if isinstance(each, dict) else each for each in values]
    joined = [" ".join(map(str, each)) if isinstance(each, list) else each for each in texts]
    return [each for each in joined if each and isinstance(each, str)]


def spec_of(chart: Any) -> Data:
    """With its data in it, whatever the user has told Altair to do with data."""
    import altair as alt

    try:
        with alt.data_transformers.enable("default", max_rows=MAX_ROWS):
            return dict(json_ready(chart.to_dict()))
    except alt.MaxRowsError:
        raise ValueError(f"the limit is {MAX_ROWS:,} rows. Summarise the data first.") from None
    except Exception as failure:
        raise ValueError(f"Altair refuses the chart: {failure}") from None


def picture(spec: Data) -> str:
    with raised_as(JournalError, "the chart cannot be drawn. "):
        return UNSEEN.sub("", svg_of(spec))
