"""Running a file of rules, which only a designer's own call or option does."""

from traceback import walk_tb

from braziers.errors import RulesError
from braziers.files import PathLike, as_path, read_text
from braziers.frame.registry import LOADED, MODULE, run_source
from braziers.frame.source import place_in


def load_file(given: PathLike) -> list[str]:
    path = as_path(given, RulesError)
    text, file, before = read_text(path, RulesError), str(path.absolute()), dict(LOADED)
    try:
        run_source(text, file, MODULE)
    except Exception as fault:
        LOADED.clear()
        LOADED.update(before)
        raise RulesError(explained(fault, file)) from None
    loaded = [name for name, each in LOADED.items() if each is not before.get(name)]
    if not loaded:
        raise RulesError(f"{path} has no ruleset, which is a class such as: class Embers(Ruleset).")
    return loaded


def explained(fault: Exception, file: str) -> str:
    if isinstance(fault, SyntaxError) and fault.filename == file:
        return f"In {place_in(file, fault.lineno or 1)}\nThat is not Python: {fault.msg}."
    if isinstance(fault, RulesError) and str(fault).startswith("In "):
        return str(fault)
    steps = [
        line for frame, line in walk_tb(fault.__traceback__) if frame.f_code.co_filename == file
    ]
    cause = str(fault) if isinstance(fault, RulesError) else f"{type(fault).__name__}: {fault}."
    return f"In {place_in(file, steps[-1])}\n{cause}" if steps else cause
