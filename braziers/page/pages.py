"""The two pages: a design to play freely, and a playtest."""

import json
from collections.abc import Sequence
from hashlib import blake2s
from pathlib import Path

from braziers.checks import bounded
from braziers.design import Design
from braziers.design.encoding import encoded
from braziers.errors import BraziersError
from braziers.files import PathLike
from braziers.limits import MAX_SEED, PICKED_SEEDS
from braziers.page import runtime as pyodide
from braziers.page.browser.setup import Packed, Setup, file_stem
from braziers.page.packing import parts_of
from braziers.play.board.data import Data
from braziers.play.board.design import design_data
from braziers.playtests.key import blinded
from braziers.playtests.plan import Plan
from braziers.render.html import html
from braziers.render.palette import colours
from braziers.rulesets import ruleset_named

STATIC = Path(__file__).with_name("static")
UNLABELLED: Data = {"name": "", "differences": [], "settings": [], "tagline": ""}


def packed(design: Design, **shown: object) -> Packed:
    data = design_data(design) | {"isGuest": False} | shown
    return Packed(encoded(design), json.loads(json.dumps(data)))


def page_id(designs: Sequence[Packed], plan: Plan | None) -> str:
    """A page that is made again of the same designs, rules and seed finds its fights again."""
    made_of: list[object] = [[each.encoded.stored for each in designs], plan and plan.seed]
    made_of += [own.digest for each in designs if (own := ruleset_named(each.encoded.ruleset).own)]
    return blake2s(json.dumps(made_of, sort_keys=True).encode()).hexdigest()[:16]


def page_html(setup: Setup, runtime: PathLike | None = None) -> str:
    def built(name: str) -> str:
        return (STATIC / name).read_text(encoding="utf-8")

    return html(
        "web_page",
        design=None if setup.plan else setup.designs[0].shown,
        parts=parts_of(setup, pyodide.runtime_files(runtime)),
        style=colours() + built("page.css"),
        script=built("page.js"),
        pyodide=pyodide.VERSION,
    )


def setup_to_play(design: Design, bands: Data | None) -> Setup:
    designs = (packed(design),)
    return Setup(page_id(designs, None), designs, bands=bands)


def setup_to_test(designs: Sequence[Design], seed: int | None) -> Setup:
    """With no seed, the designs give one, so that making the page again loses nobody's fights."""
    first, *others = lettered = blinded(designs)
    if any(first == other.replace(name=first.name) for other in others):
        raise BraziersError("The two designs play alike. Give one design, or two that differ.")
    hidden = tuple(packed(design, **UNLABELLED) for design in lettered)
    if seed is None:
        seed = int(page_id(hidden, None), 16) % PICKED_SEEDS
    plan = Plan(bounded("seed", seed, MAX_SEED), len(designs))
    return Setup(page_id(hidden, plan), hidden, plan=plan)


def page_download(design: Design, bands: Data | None) -> Data:
    """For a widget's button."""
    return {
        "name": f"{file_stem(design.name)}.html",
        "text": page_html(setup_to_play(design, bands)),
    }
