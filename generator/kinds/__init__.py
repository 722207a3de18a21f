"""One module for each kind of question: the kind `frame-offsets` is the class `FrameOffsets` in `frame_offsets.py`."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from generator.kinds.kind import Kind


@cache
def kind_names() -> list[str]:
    """Modules here that start with an underscore hold what several kinds share."""
    modules = (module.name for module in iter_modules(__path__))
    return sorted(name.replace("_", "-") for name in modules if name != "kind" and name[0] != "_")


def kind_named(name: str) -> "type[Kind[Any]]":
    if name not in kind_names():
        raise LookupError(name)
    module = import_module(f"{__name__}.{name.replace('-', '_')}")
    kind: type[Kind[Any]] = getattr(module, name.title().replace("-", ""))
    return kind
