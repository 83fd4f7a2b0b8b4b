"""Makes a cold compile quicker, by giving LLVM each kernel once, whole.

Left alone, numba optimises every rule together with all that it calls and makes machine code of
it, only to link its source into the next caller and start again. This reaches into numba's
internals, which is why its version is pinned. Without it, a cold compile takes 35% longer.
"""

from types import SimpleNamespace
from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class ForLinking(JITCodeLibrary):  # type: ignore[misc]
    """Code that is only ever linked into a kernel, and never run from where it is."""

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        """The kernel's library does this."""

    def _finalize_final_module(self) -> None:
        self._finalized = True

    @property
    def codegen(self) -> Any:
        """With no machine code, there is nowhere to store an environment."""
        return SimpleNamespace(set_env=lambda name, environment: None)


class RuleCompiler(Compiler):  # type: ignore[misc]
    def define_pipelines(self) -> Any:
        self.state.library = ForLinking(self.state.targetctx.codegen(), "rule")
        return super().define_pipelines()


INNER = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "pipeline_class": RuleCompiler}
