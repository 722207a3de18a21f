"""Short ways to parse and run a program in a test."""

from generator.bank.machines import load_abis, load_conventions
from generator.solver import parse
from generator.solver.machine import Semantics, run

ABIS = load_abis()
CONVENTIONS = load_conventions()


def c(text, abi="i386-sysv"):
    return parse(text, "c", ABIS[abi])


def pascal(text, abi="i386-sysv"):
    return parse(text, "pascal", ABIS[abi])


def numbers(program, **semantics):
    return [int(word) for word in run(program, Semantics(**semantics)).output.split()]
