"""Saved outputs as a stranger first meets them: in a notebook that is neither trusted nor run."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

SHIPPED = sorted((Path(__file__).parents[2] / "notebooks").glob("*.ipynb"))
RUN_ON = re.compile(r"(\d+%){3}|\dTurn")
"""What is left of a chart's axes when its markup is stripped."""
DECODED = "async (image) => (await image.decode(), image.naturalWidth * image.naturalHeight)"


def saved_pages(path):
    """Each cell's number, with the HTML that it has saved."""
    for number, cell in enumerate(json.loads(path.read_text(encoding="utf-8"))["cells"]):
        for output in cell.get("outputs", ()):
            if page := "".join(output.get("data", {}).get("text/html", "")):
                yield number, page


def read_untrusted(lab):
    """Open each shipped notebook, and scroll through what it has saved."""
    charts = 0
    for path in SHIPPED:
        lab.read(path.name)
        for number, page in saved_pages(path):
            assert not lab.on_notebook("notebook.model.cells.get(argument).trusted", number)
            lab.on_notebook("notebook.content.scrollToItem(argument)", number)
            cell = lab.page.locator(f'.jp-Cell[data-windowed-list-index="{number}"]')
            output = cell.locator(".jp-RenderedHTML")
            expect(output).to_be_visible()
            assert not RUN_ON.search(output.inner_text()), f"{path.name}, cell {number}"
            images = output.get_by_role("img", name=re.compile(r"\w"))
            expect(images).to_have_count(page.count("<svg"))
            for image in images.all():
                assert image.evaluate(DECODED) > 10_000
                charts += 1
        expect(lab.page.locator(".jp-Notebook")).not_to_contain_text("Error displaying widget")
    lab.clear()
    assert charts >= len(SHIPPED)


def test_every_notebook_shows_its_charts_before_it_is_run(lab):
    read_untrusted(lab)
