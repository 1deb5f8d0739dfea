"""What the app's code imports, even inside functions. It reads bytecode, which is all that a built app has."""

import dis
import pkgutil
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from types import CodeType

import keyboard_app


def own_modules() -> list[str]:
    found = pkgutil.walk_packages(keyboard_app.__path__, "keyboard_app.")
    return [module.name for module in found if not module.name.endswith("__main__")]


def libraries() -> set[str]:
    """The modules from outside Python's own library."""
    names: set[str] = set()
    for module in own_modules():
        names.update(_imported_by(find_spec(module).loader.get_code(module)))  # type: ignore[union-attr]
    return {name for name in names if name.split(".")[0] not in {*sys.stdlib_module_names, "keyboard_app", "_typeshed"}}


def _imported_by(code: CodeType) -> Iterator[str]:
    yield from (step.argval for step in dis.get_instructions(code) if step.opname == "IMPORT_NAME")
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _imported_by(constant)
