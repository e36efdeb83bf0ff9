"""Python runs this first, in the page."""

import gc
import marshal
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from zipimport import zipimporter

_ARCHIVE = __file__.rpartition("/")[0]


class Precompiled:
    """Imports from the table that runtime.py packs. From the archive itself, each module would be loaded twice."""

    def __init__(self, table: dict[str, tuple[str, bytes]]) -> None:
        self._table = table

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self._table:
            return None
        path = f"{_ARCHIVE}/{self._table[name][0]}"
        spec = ModuleSpec(name, self, origin=path)  # type: ignore[arg-type]
        spec.has_location = True
        if path.endswith("/__init__.py"):
            spec.submodule_search_locations = [path.rpartition("/")[0]]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """An ordinary one will do."""

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(self._table[module.__name__][1]), vars(module))


sys.meta_path.insert(0, Precompiled(marshal.loads(zipimporter(_ARCHIVE).get_data("modules"))))

# Solving makes many small objects and next to no cycles, so collecting often only costs time.
gc.set_threshold(200_000)
