"""Run the notebooks and save their results, without widgets.

python -m tests.rerun_notebooks [NUMBER...]
"""

import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient

WIDGET = "application/vnd.jupyter.widget-view+json"


def is_result(output):
    """Notices and progress bars depend on the machine."""
    return output.output_type == "execute_result" or output.get("name") == "stdout"


for path in sorted((Path(__file__).parents[1] / "notebooks").glob("*.ipynb")):
    if not path.name.startswith(tuple(sys.argv[1:]) or ""):
        continue
    book = nbformat.read(path, 4)
    with tempfile.TemporaryDirectory() as folder:
        options = {"store_widget_state": False, "record_timing": False, "coalesce_streams": True}
        NotebookClient(book, **options).execute(cwd=folder)
    book.metadata.language_info = {"name": "python"}
    for cell in book.cells:
        if cell.cell_type == "code":
            cell.outputs = list(filter(is_result, cell.outputs))
            for output in cell.outputs:
                output.get("data", {}).pop(WIDGET, None)
    nbformat.write(book, path)
