"""`braziers share` and `braziers playtest`: the pages that are sent to friends."""

from argparse import Namespace
from pathlib import Path

from braziers.cli.run_command import changed
from braziers.page.writing import share, write_playtest

SENDING = "Send the file, or put it on any static host. An iPhone or an iPad needs a link."


def sized(page: Path) -> str:
    return f"{page} ({page.stat().st_size / 1e6:.1f} MB)"


def share_command(options: Namespace) -> str:
    design = changed(options.design, options)
    page = share(design, options.output, bands=options.bands, runtime=options.runtime)
    return f'Wrote "{design.name}" to {sized(page)}. Open it in a browser to play.\n{SENDING}'


def playtest_command(options: Namespace) -> str:
    sources = [options.design] + ([] if options.other is None else [options.other])
    designs = [changed(source, options) for source in sources]
    page, key = write_playtest(designs, options.output, options.seed, options.runtime)
    names = " and ".join(f'"{design.name}"' for design in designs)
    return (
        f"Wrote a playtest of {names} to {sized(page)}.\n{SENDING}\n"
        f"Keep {key} to yourself, since it names the designs.\n"
        'Put it in a folder with the files that come back, and call bz.playtest("FOLDER").'
    )
