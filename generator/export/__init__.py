"""One module for each format, with `export(key, jobs) -> bytes`. Those that start with an underscore are shared."""

from pkgutil import iter_modules


def format_names() -> list[str]:
    return sorted(module.name for module in iter_modules(__path__) if module.name[0] != "_")
