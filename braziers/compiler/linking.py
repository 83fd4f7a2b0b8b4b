"""Makes a cold compile quicker, by giving LLVM each kernel once, whole.

Left alone, numba optimises every rule together with all that it calls and makes machine code of
it, only to link its source into the next caller and start again. This reaches into numba's
internals, which is why its version is pinned. Without it, a cold compile takes 35% longer.
"""

from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler

ALIGNMENT = 8


class ForLinking(JITCodeLibrary):  # type: ignore[misc]
    """Code that is only ever linked into a kernel, and never run from where it is."""

    separate_records: Sequence[int] = ()

    def add_ir_module(self, module: Any) -> None:
        if self.separate_records:
            function = next(each for each in module.functions if each.blocks)
            arguments = function.args[-len(self.separate_records) :]
            for argument, size in zip(arguments, self.separate_records, strict=True):
                argument.add_attribute("noalias")
                argument.attributes.dereferenceable, argument.attributes.align = size, ALIGNMENT
        super().add_ir_module(module)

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
    separate_records: Sequence[int] = ()

    def define_pipelines(self) -> Any:
        self.state.library = ForLinking(self.state.targetctx.codegen(), "rule")
        self.state.library.separate_records = self.separate_records
        return super().define_pipelines()


def with_separate_records(sizes: Sequence[int]) -> type:
    """Compiles a function whose arguments are records of these sizes that never overlap.

    LLVM may then read one early, and need not read it again after writing to another.
    """
    return type("RuleCompiler", (RuleCompiler,), {"separate_records": sizes})


INNER = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "pipeline_class": RuleCompiler}
