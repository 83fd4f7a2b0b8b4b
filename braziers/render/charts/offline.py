"""The Altair charts that users are handed. They show in a notebook with no internet.

Altair's default renderer loads Vega from the web. These subclasses draw themselves instead, and
leave the user's renderer and other charts as they are. Altair's methods copy a chart with its
class, so one that is modified stays offline.
"""

import json
from pathlib import Path
from typing import Any

import altair as alt

from braziers.render.charts.theme import THEME
from braziers.render.html import html
from braziers.render.vega import drawable, svg_of

IMAGE_FORMATS = ("png", "svg", "pdf")


class Offline:
    def to_dict(self: Any, *arguments: Any, **options: Any) -> Any:
        """Every export starts here, so Altair's own get text that Vega can draw."""
        return drawable(super().to_dict(*arguments, **options))  # type: ignore[misc]

    def save(
        self: Any, fp: Any, format: str | None = None, *arguments: Any, **options: Any
    ) -> None:
        """Altair makes an image inside the kernel, so first see that drawing it does not crash."""
        if (format or Path(str(fp)).suffix.removeprefix(".")) in IMAGE_FORMATS:
            svg_of(self.to_dict())
        super().save(fp, format, *arguments, **options)  # type: ignore[misc]

    def _repr_mimebundle_(self: Any, *arguments: Any, **options: Any) -> Any:
        if alt.renderers.active != "default":
            return super()._repr_mimebundle_(*arguments, **options)  # type: ignore[misc]
        chart, spec = self.copy(deep=False), self.to_dict()
        if spec.get("config", {}).get("background") == THEME["background"]:
            # `configure_axis` and its like drop the page's ink with the rest of what they replace.
            chart.config = alt.utils.update_nested(THEME, spec["config"], copy=True)
        picture = {"text/html": html("chart", chart=chart)}
        if "params" not in spec and '"tooltip":' not in json.dumps(spec):
            return picture
        # Selections and tooltips need Vega in the page. The picture shows where no widget runs.
        alt.JupyterChart.enable_offline()
        widget: Any = alt.JupyterChart(chart, embed_options={"renderer": "svg"})
        live, metadata = widget._repr_mimebundle_()
        return live | picture, metadata


class Chart(Offline, alt.Chart): ...


class LayerChart(Offline, alt.LayerChart): ...


class ConcatChart(Offline, alt.ConcatChart): ...


class HConcatChart(Offline, alt.HConcatChart): ...


class VConcatChart(Offline, alt.VConcatChart): ...


class FacetChart(Offline, alt.FacetChart): ...


class RepeatChart(Offline, alt.RepeatChart): ...


def offline(chart: Any) -> Any:
    """A copy of any Altair chart, as the subclass of its kind."""
    [kind] = (each for each in Offline.__subclasses__() if each.__name__ == type(chart).__name__)
    copy = chart.copy(deep=False)
    object.__setattr__(copy, "__class__", kind)
    return copy
