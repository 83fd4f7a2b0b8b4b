"""`braziers lab`: the notebooks in a working folder, and JupyterLab open on the first."""

import os
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import files
from pathlib import Path
from subprocess import DEVNULL, Popen
from typing import Any

from braziers.checks import encodable
from braziers.errors import BraziersError, quoted
from braziers.files import as_path, read_text, write_text

FOLDER = "braziers-notebooks"
SETTINGS = Path(__file__).with_name("jupyter")
ANNOUNCEMENTS = "@jupyterlab/apputils-extension:announcements"


def without_announcements(handler: object, page: dict[str, Any]) -> dict[str, Any]:
    """JupyterLab's question about news would cover the corner of the board."""
    page["disabledExtensions"] = [*page.get("disabledExtensions", []), ANNOUNCEMENTS]
    return page


JUPYTER_OPTIONS = {
    "ServerApp": {
        "allow_root": True,  # Containers often have no other user.
        "tornado_settings": {"page_config_hook": without_announcements},
    },
    "LabApp": {
        # Each of these would otherwise reach for the internet.
        "news_url": None,
        "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        "extension_manager": "readonly",
    },
}


def shipped_notebooks() -> list[Path]:
    """From the checkout, if we run from one; otherwise from where the wheel installed them."""
    checkout = Path(__file__).parents[2]
    if (checkout / "pyproject.toml").is_file():
        return sorted((checkout / "notebooks").glob("*.ipynb"))
    installed = files("braziers") or []
    return sorted(Path(str(file.locate())) for file in installed if file.suffix == ".ipynb")


def working_folder() -> Path:
    """A notebooks folder that is here or around us, or else a new folder here."""
    here, notebooks = Path.cwd(), shipped_notebooks()
    if not (here / FOLDER).exists():
        for folder in (here, *here.parents):
            copies = {folder / notebook.name for notebook in notebooks}.difference(notebooks)
            has_most_notebooks = sum(map(os.path.exists, copies)) > len(notebooks) / 2
            if folder.name == FOLDER or has_most_notebooks:
                return folder
    return here / FOLDER


def copy_notebooks(folder: Path) -> list[Path]:
    """A notebook that is already there is the user's, and is left as it is."""
    notebooks = shipped_notebooks()
    if not notebooks:
        raise BraziersError("This installation has no notebooks. Install braziers again.")
    for notebook in notebooks:
        if not os.path.lexists(folder / notebook.name):
            text = read_text(notebook, BraziersError)
            try:
                # All or nothing: half a notebook would be kept as the user's ever after.
                write_text(folder / notebook.name, text, BraziersError)
            except BraziersError as fault:
                raise BraziersError(f"{fault} Choose another folder with --dir.") from None
    return [folder / notebook.name for notebook in notebooks]


def prepend_to(variable: str, folder: Path | str) -> None:
    os.environ[variable] = os.pathsep.join(filter(None, [str(folder), os.environ.get(variable)]))


@contextmanager
def compiling() -> Iterator[None]:
    """The kernels compile in the background, while the designer plays a first fight."""
    command = [sys.executable, "-P", "-m", "braziers.sim.warm_up"]
    with Popen(command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL) as process:
        try:
            yield
        finally:
            process.kill()


def check_readable(path: Path) -> None:
    """Jupyter fails on a path that Python could not decode, as in an ASCII locale."""
    try:
        encodable(str(path))
    except ValueError:
        raise BraziersError(
            f"JupyterLab can't use {quoted(str(path))}, which is not text in this locale. "
            "Set the environment variable PYTHONUTF8=1, or rename the folder."
        ) from None


def launch(folder: Path | None, jupyter_arguments: Sequence[str]) -> int:
    folder = as_path(folder or working_folder(), BraziersError)
    for path in (folder.absolute(), Path(sys.prefix)):
        check_readable(path)
    from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
    from jupyterlab.labapp import LabApp
    from traitlets.config import Config

    class PromptConnection(ZMQChannelsWebsocketConnection):
        """When requests come quickly, TCP holds each answer behind the kernel's "busy" message."""

        def connect(self) -> Any:
            self.websocket_handler.set_nodelay(True)
            return super().connect()

    first = copy_notebooks(folder)[0]
    os.chdir(folder)
    prepend_to("PATH", sysconfig.get_path("scripts"))  # For terminals and `!` cells.
    prepend_to("JUPYTER_CONFIG_PATH", SETTINGS)
    config = Config(JUPYTER_OPTIONS)
    config.ServerApp.kernel_websocket_connection_class = PromptConnection
    config.LabApp.default_url = f"/lab/tree/{first.name}"
    arguments = list(jupyter_arguments)
    if not any(argument.startswith(("--ip", "--ServerApp.ip")) for argument in arguments):
        # As an argument, this outranks a Jupyter config file that opens every interface.
        arguments.append("--ip=127.0.0.1")
    server = LabApp.initialize_server(arguments, config=config)  # type: ignore[no-untyped-call]
    with compiling():
        server.start()
    return 0
