"""`braziers print`: a design's sheets, written to a file."""

from braziers.design import Design, load
from braziers.files import PathLike


def print_command(design: Design | PathLike, output: PathLike) -> str:
    path = load(design).sheets().save(output)
    return f"Wrote {path}. Open it in a browser, and print it on A4 or Letter at 100% scale."
