"""Writing a page as a file, or as a folder for a static host."""

from collections.abc import Sequence
from pathlib import Path

from braziers.design import Design, load
from braziers.errors import BraziersError
from braziers.files import PathLike, as_path, cause, is_file, read_text, write_together
from braziers.page.pages import page_html, setup_to_play, setup_to_test
from braziers.playtests.key import key_text, parse_key

MARK = b'<meta name="generator" content="Braziers">'
HEAD_BYTES = 1_000


def is_folder(output: Path) -> bool:
    return output.suffix.lower() not in (".html", ".htm")


def page_file(output: Path) -> Path:
    """Nobody named a folder's `index.html`, so it is replaced only if it is one of our pages."""
    if not is_folder(output):
        return output
    if is_file(output):
        raise BraziersError(f'{output} is a file. Name a folder, or a file that ends in ".html".')
    page = output / "index.html"
    try:
        with page.open("rb") as file:
            head = file.read(HEAD_BYTES)
    except FileNotFoundError:
        return page
    except (OSError, ValueError) as failure:
        raise BraziersError(f"Can't write {page}: {cause(failure)}.") from None
    if MARK not in head:
        raise BraziersError(
            f"{page} is some other page, so nothing was written. Name a new folder."
        )
    return page


def share(
    design: Design | PathLike,
    path: PathLike = "play.html",
    *,
    bands: bool = False,
    runtime: PathLike | None = None,
) -> Path:
    """Write a design as one web page that anyone can play, and return the file's path.

    A `path` that does not end in ".html" is a folder, which gets an `index.html`. `bands` simulates
    the design first, for the bands behind the charts. `runtime` is a folder with a copy of Pyodide,
    which is otherwise downloaded once.
    """
    design, page = load(design), page_file(as_path(path, BraziersError))
    simulated = None
    if bands:
        from braziers.sim.bands import bands_of
        from braziers.sim.run import simulate

        simulated = bands_of(simulate(design, seed=0, table=False))
    write_together({page: page_html(setup_to_play(design, simulated), runtime)}, BraziersError)
    return page


def key_file(output: Path) -> Path:
    """Beside the page or its folder. Inside a folder, it would be published with it."""
    if not is_folder(output) and output.stem.lower() != "index":
        return output.with_suffix(".key.json")
    folder = output if is_folder(output) else output.parent
    named = folder if folder.name not in ("", "..") else folder.resolve()
    return named.parent / f"{named.name}.key.json"


def write_playtest(
    designs: Sequence[Design], path: PathLike, seed: int | None, runtime: PathLike | None
) -> tuple[Path, Path]:
    """The page and its key. Another playtest's key is kept, since its fights may yet come back."""
    output = as_path(path, BraziersError)
    page, key = page_file(output), key_file(output)
    if is_file(key) and parse_key(read_text(key, BraziersError), key.name) != list(designs):
        raise BraziersError(
            f"{key} is the key to a playtest of other designs, so nothing was written. "
            "Give -o another name, or move that file away."
        )
    contents = {key: key_text(designs), page: page_html(setup_to_test(designs, seed), runtime)}
    write_together(contents, BraziersError)
    return page, key
