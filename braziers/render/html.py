"""HTML from the templates in `templates/`. Every value is escaped, unless it is `Markup`."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from braziers.render.palette import PALETTE, shade
from braziers.render.svg import FONT, chart_source, chart_svg

if TYPE_CHECKING:
    from jinja2 import Environment


@cache
def environment() -> "Environment":
    import jinja2  # Only when something is drawn, so that commands start at once.

    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("braziers.render"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(PALETTE=PALETTE, FONT=FONT)
    templates.globals.update(shade=shade, chart_source=chart_source, chart_svg=chart_svg)
    templates.globals.update(vars(templates.get_template("pieces.jinja").module))
    return templates


def html(template: str, **data: object) -> str:
    return environment().get_template(f"{template}.jinja").render(data).strip()


def style_sheet(name: str) -> str:
    return (Path(__file__).parent / f"templates/{name}.css").read_text(encoding="utf-8")
