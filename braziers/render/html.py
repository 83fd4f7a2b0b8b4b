"""HTML from the templates in `templates/`. Every value is escaped, unless it is `Markup`."""

from functools import cache
from typing import TYPE_CHECKING

from braziers.render.palette import shade

if TYPE_CHECKING:
    from jinja2 import Environment

PLAIN = "tex2jax_ignore mathjax_ignore"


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
    templates.globals["shade"] = shade
    return templates


def html(template: str, **data: object) -> str:
    return environment().get_template(f"{template}.jinja").render(data).strip()
