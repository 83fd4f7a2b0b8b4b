"""Gives LLVM each kernel once, whole, which makes it both quicker to compile and quicker to run.

Left alone, numba optimises every rule together with all that it calls and makes machine code of
it, only to link its source into the next caller and start again. This reaches into numba's
internals, which is why its version is pinned.
"""

from collections.abc import Iterator
from functools import cache
from types import SimpleNamespace
from typing import Any

from numba.core import ir, types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.compiler_machinery import FunctionPass, register_pass
from numba.core.typed_passes import NopythonTypeInference

ALIGNMENT = 8

# numba formats a record's type for each statement that it compiles, and ours run to pages.
types.Record.__repr__ = cache(types.Record.__repr__)


class RuleLibrary(JITCodeLibrary):  # type: ignore[misc]
    """Code that is only ever linked into a kernel, and never run from where it is."""

    separate_records = is_rare = False

    def add_ir_module(self, module: Any) -> None:
        """LLVM may read any field of a record early, before it knows that the rule will."""
        function = next(each for each in module.functions if each.blocks)
        if self.is_rare:
            function.attributes.update(("cold", "noinline"))
        for argument in function.args[2:]:
            if size := getattr(getattr(argument.type, "pointee", None), "count", 0):
                argument.attributes.dereferenceable = size
                argument.attributes.align = ALIGNMENT
                if self.separate_records:
                    argument.add_attribute("noalias")
        super().add_ir_module(module)

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def finalize(self) -> None:
        self._finalized = True

    @property
    def codegen(self) -> Any:
        """With no machine code, there is nowhere to store an environment."""
        return SimpleNamespace(set_env=lambda name, environment: None)


def modules_called_by(library: Any, seen: set[Any]) -> Iterator[Any]:
    for callee in library._linking_libraries:
        if callee not in seen:
            seen.add(callee)
            if isinstance(callee, RuleLibrary):
                yield callee._final_module
                yield from modules_called_by(callee, seen)
            else:
                yield callee._get_module_for_linking()


class KernelLibrary(JITCodeLibrary):  # type: ignore[misc]
    """A kernel and every rule that it reaches. Nothing else calls those, so LLVM may alter them."""

    def finalize(self) -> None:
        module = self._final_module
        own = {each.name for each in module.functions if not each.is_declaration}
        for callee in modules_called_by(self, set()):
            module.link_in(callee, preserve=True)
        for function in module.functions:
            if not function.is_declaration and function.name not in own:
                function.linkage = "internal"
        self._linking_libraries.clear()
        super().finalize()


@register_pass(mutates_CFG=False, analysis_only=False)
class UnsignedIndexes(FunctionPass):  # type: ignore[misc]
    """Our own code never counts from the end of a list, so it needs no test for that."""

    _name = "unsigned_indexes"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        for step, signature in list(state.calltypes.items()):
            if isinstance(step, ir.SetItem) or getattr(step, "op", "") == "getitem":
                items, index, *value = signature.args
                if isinstance(items, types.Array) and index == types.int64:
                    del state.calltypes[step]
                    state.calltypes[step] = signature.replace(args=(items, types.uint64, *value))
        return True


@cache
def pipeline(
    is_kernel: bool, is_ours: bool, separate_records: bool = False, is_rare: bool = False
) -> type:
    class Pipeline(Compiler):  # type: ignore[misc]
        def define_pipelines(self) -> Any:
            library_class = KernelLibrary if is_kernel else RuleLibrary
            library = library_class(self.state.targetctx.codegen(), "rules")
            library.separate_records, library.is_rare = separate_records, is_rare
            library.enable_object_caching()
            self.state.library = library
            (passes,) = super().define_pipelines()
            if is_ours:
                passes.add_pass_after(UnsignedIndexes, NopythonTypeInference)
                passes.finalize()
            return [passes]

    return Pipeline
