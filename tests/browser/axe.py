"""axe-core, from the widgets' development packages."""

import os
from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "widgets/node_modules/axe-core/axe.min.js"


def violations(widget):
    """What axe finds serious or critical in a widget as it stands."""
    if not AXE.is_file():
        reason = "Accessibility checks need axe-core: run `npm --prefix widgets ci`."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    if not widget.evaluate("() => Boolean(window.axe)"):
        widget.page.evaluate(f"() => {{ const define = undefined; {AXE.read_text('utf-8')} }}")
    found = widget.evaluate("root => axe.run(root, {preload: false, resultTypes: ['violations']})")
    return [
        f"{violation['id']}: {node['html'][:120]} {node['failureSummary']}"
        for violation in found["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
