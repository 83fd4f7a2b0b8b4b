"""Tracebacks that show the user's own lines, and none of ours or of the libraries that we call."""

import site
import sys
import sysconfig
from pathlib import Path
from traceback import StackSummary, walk_tb
from types import FrameType, TracebackType
from typing import Any

PACKAGES = ("braziers", "braziers_widgets")


def package_of(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__")).partition(".")[0]


def is_users(frame: FrameType) -> bool:
    """A cell, a script, or a module that is neither ours nor installed."""
    if package_of(frame) == "__main__":
        return True
    file = frame.f_code.co_filename
    if package_of(frame) in PACKAGES or file.startswith("<"):  # As in <frozen importlib>.
        return False
    installed = [sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages()]
    ours = str(Path(__file__).parent)  # A template's frame has no module.
    return not any(Path(file).is_relative_to(folder) for folder in [*installed, ours])


def own_lines(fault: BaseException) -> list[str]:
    """The user's own frames, including their bot's if it raised, and then the error's message."""
    faults = [fault, fault.__cause__] if fault.__cause__ else [fault]
    steps = [step for each in faults for step in walk_tb(each.__traceback__)]
    own = StackSummary.extract(step for step in steps if is_users(step[0]))
    name = type(fault).__name__
    return [*map(str.rstrip, own.format()), f"{name}: {fault}" if str(fault) else name]


def interrupted_us(fault: BaseException) -> bool:
    frames = (frame for frame, _ in walk_tb(fault.__traceback__))
    return isinstance(fault, KeyboardInterrupt) and any(
        package_of(frame) in PACKAGES for frame in frames
    )


def shorten_in_scripts() -> None:
    earlier = sys.excepthook

    def show(kind: type[BaseException], fault: BaseException, trace: TracebackType | None) -> None:
        if interrupted_us(fault):
            print(*own_lines(fault), sep="\n", file=sys.stderr)
        else:
            earlier(kind, fault, trace)

    sys.excepthook = show


def shorten_in_cells(shell: Any) -> None:
    """IPython has room for one custom handler, so an earlier one is still called."""
    earlier_kinds, earlier = shell.custom_exceptions, shell.CustomTB

    def show(shell: Any, kind: type, fault: BaseException, trace: Any, **options: Any) -> Any:
        if interrupted_us(fault):
            vars(fault)["_render_traceback_"] = lambda: own_lines(fault)
        if isinstance(fault, earlier_kinds):
            return earlier(kind, fault, trace, **options)
        return shell.showtraceback((kind, fault, trace), running_compiled_code=True)

    shell.set_custom_exc((*earlier_kinds, KeyboardInterrupt), show)


def shorten_interrupts() -> None:
    """An Interrupt can land in any call, so it is shortened where it is shown, not where raised.

    The exception is untouched, and one that did not pass through our code is shown as usual.
    """
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell is None:
        shorten_in_scripts()
    else:
        shorten_in_cells(shell)
