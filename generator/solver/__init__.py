"""The reference solver: source text in; layouts, frames and runs out.

It does no I/O, draws no random numbers and knows no mistakes. Each part takes a small rules
object whose methods are the steps that a textbook states, so a misconception is one override.
"""

from generator.solver.abi import Abi
from generator.solver.errors import Fault, SourceError
from generator.solver.program import Language, Program
from generator.solver.source import plain_text

__all__ = ["Fault", "Language", "Program", "SourceError", "parse"]


def parse(text: str, language: Language, abi: Abi) -> Program:
    """Parse and check a program. The ABI fixes `sizeof` and the range of each integer type."""
    text = plain_text(text, language)
    if language == "c":
        from generator.solver.c.unit import parse_c

        return parse_c(text, abi)
    from generator.solver.pascal.unit import parse_pascal

    return parse_pascal(text, abi)
