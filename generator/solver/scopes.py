"""Name resolution, shared by both front ends: a stack of tables from names to what they mean."""

from collections.abc import Iterator
from contextlib import contextmanager

from generator.solver import tree
from generator.solver.abi import Abi
from generator.solver.errors import SourceError
from generator.solver.program import Procedure, Variable
from generator.solver.source import MAX_NESTING
from generator.solver.types import MAX_TYPE_DEPTH, Type, depth_of

Position = tuple[int, int]
# A Number is a named constant; a Member is a field opened by Pascal's `with`.
Meaning = Variable | Procedure | Type | tree.Number | tree.Text | tree.Member

MAX_TYPE_CELLS = 2**40


class Scopes:
    def __init__(self, abi: Abi, predefined: dict[str, Meaning]) -> None:
        self.abi = abi
        self.tables: list[dict[str, Meaning]] = [predefined, {}]
        self.types: dict[str, Type] = {}
        self.procedures: list[Procedure] = []
        self.procedure: Procedure | None = None
        self.nesting = 0

    def find(self, key: str) -> Meaning | None:
        for table in reversed(self.tables):
            if key in table:
                return table[key]
        return None

    def define(self, key: str, meaning: Meaning, at: Position) -> None:
        if key in self.tables[-1]:
            raise SourceError(f"'{key}' is declared twice in the same scope", *at)
        if isinstance(meaning, Variable) and isinstance(outer := self.find(key), Variable):
            meaning.shadows = outer
        self.tables[-1][key] = meaning

    def list_type(self, name: str, type_: Type, at: Position) -> None:
        """Record a named type. One that reuses a name from another scope is told apart by its line."""
        self.types[name if self.types.get(name, type_) == type_ else f"{name} (line {at[0]})"] = type_

    @contextmanager
    def scope(self) -> Iterator[None]:
        self.tables.append({})
        yield
        self.tables.pop()

    def descend(self, at: Position) -> None:
        """Count one more level of the tree; the caller takes it off `nesting` again."""
        self.nesting += 1
        if self.nesting > MAX_NESTING:
            raise SourceError(f"this is nested more deeply than the limit of {MAX_NESTING} levels", *at)


def within_limits(type_: Type, at: Position) -> Type:
    if depth_of(type_) > MAX_TYPE_DEPTH:
        raise SourceError(f"this type is nested more deeply than the limit of {MAX_TYPE_DEPTH} levels", *at)
    if type_.cells > MAX_TYPE_CELLS:
        raise SourceError("this type is larger than the limit of 2^40 elements", *at)
    return type_
