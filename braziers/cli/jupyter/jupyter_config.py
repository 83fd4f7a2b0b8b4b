"""Jupyter reads this folder under `braziers lab` and on Binder, through JUPYTER_CONFIG_PATH."""

import os

config = get_config()  # type: ignore[name-defined]  # noqa: F821

if os.name != "nt":
    # Jupyter may otherwise start a login shell, whose profile can drop `braziers` from PATH.
    config.ServerApp.terminado_settings = {"shell_command": [os.environ.get("SHELL") or "sh"]}
