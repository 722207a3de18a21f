"""Follow-through: what a blank should hold, given what the student wrote in earlier ones."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from math import prod

from generator.answers import Address, Value, read
from generator.key import Blank, Rule


def evaluate(rule: int | str | Rule, numbers: Mapping[str, int]) -> int | None:
    """The rule's value, or None if it needs a number that is not there."""
    if isinstance(rule, int):
        return rule
    if isinstance(rule, str):
        return numbers.get(rule)
    values = [value for part in rule.args if (value := evaluate(part, numbers)) is not None]
    if len(values) < len(rule.args):
        return None
    match rule.op:
        case "+":
            return sum(values)
        case "-":
            return values[0] - sum(values[1:])
        case "*":
            return prod(values)
        case "max":
            return max(values)
        case "align_up":
            return -(-values[0] // values[1]) * values[1] if values[1] > 0 else None
        case "lookup":
            return rule.table.get(values[0])


def follows_through(blank: Blank, value: Value, earlier: Mapping[str, Value]) -> bool:
    """Whether `value` is what the blank's rule makes of the student's own readable answers, by label."""
    if blank.follow_through is None:
        return False
    numbers = {label: number for label, given in earlier.items() if (number := _number(given)) is not None}
    expected = evaluate(blank.follow_through, numbers)
    if expected is None:
        return False
    right = read(blank, blank.answer)
    return value == (replace(right, constant=expected) if isinstance(right, Address) else expected)


def _number(value: Value) -> int | None:
    match value:
        case Address(constant):
            return constant
        case Fraction(denominator=1):
            return int(value)
    return None
