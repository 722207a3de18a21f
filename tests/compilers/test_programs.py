"""What the machine prints is what gcc's and Free Pascal's programs print."""

import re
from collections import Counter
from itertools import count, islice

import pytest

from generator.solver import Fault
from generator.solver.machine import Semantics, run
from tests.bank.drawing import BANK, draws, of_kind
from tests.compilers.programs import c_program, pascal_program
from tests.compilers.rewriting import MODES, in_every_mode, pascal_as_c
from tests.solver.machines import c, pascal

RUN = of_kind(
    "program-output", "access-links", "displays", "activation-tree", "name-binding", "stack-contents"
)


def printed(program, mode=None):
    """None where the language leaves the result open, so that compilers may differ."""
    order = "right-to-left" if mode == "copy-restore-reversed" else "left-to-right"
    try:
        result = run(program, Semantics(mode and mode.removesuffix("-reversed"), copy_back=order))
    except Fault as fault:
        assert fault.kind in ("overflow", "not-assignable"), fault
        return None
    return None if result.open_order_line else result.output.split()


def defined(texts, parse, wanted, mode=None):
    """The first programs that have one right output. Most must."""
    cases = ((text, printed(parse(text), mode)) for text in islice(texts, 2 * wanted))
    found = list(islice((case for case in cases if case[1] is not None), wanted))
    assert len(found) == wanted
    return found


def test_random_c(gcc, long):
    for text, ours in defined(map(c_program, count()), c, 1000 if long else 20):
        assert ours == gcc(text).split(), text


@pytest.mark.parametrize("mode", ["value", "reference"])
def test_random_pascal(mode, fpc, long):
    cases = defined(map(pascal_program, count()), pascal, 500 if long else 25, mode)
    declared = [text for text, _ in cases]
    if mode == "reference":
        declared = [re.sub(r"(procedure \w+\()", r"\1var ", text) for text in declared]
    for (text, ours), theirs in zip(cases, fpc(declared), strict=True):
        assert ours == theirs.split(), text


def test_random_programs_in_every_mode(gcc, long):
    compared = Counter()
    wanted = 500 if long else 24
    for seed in range(wanted):
        text = pascal_program(seed, plain=True)
        theirs = gcc(in_every_mode(pascal_as_c(text))).split("#")
        # Our rewriting of need suits only a parameter that is never assigned.
        for mode, output in zip(MODES[:-1], theirs, strict=False):
            if (ours := printed(pascal(text), mode)) is not None:
                assert ours == output.split(), (mode, text)
                compared[mode] += 1
    assert all(compared[mode] >= wanted / 4 for mode in MODES[:-1]), compared


@pytest.mark.parametrize("name", of_kind("parameter-passing"))
def test_the_banks_passing_keys(name, gcc, long):
    for drawn in draws(name, 200 if long else 4):
        problem, reverse = drawn.solved.problem, drawn.solved.ask.copy_back == "right-to-left"
        text = pascal_as_c(problem.source) if problem.language == "pascal" else problem.source
        theirs = dict(zip(MODES, gcc(in_every_mode(text)).split("#"), strict=False))
        theirs["copy-restore"] = theirs["copy-restore-reversed" if reverse else "copy-restore"]
        assert drawn.answers == {mode: " ".join(theirs[mode].split()) for mode in drawn.answers}, text


@pytest.mark.parametrize("name", RUN)
def test_the_banks_programs(name, gcc, fpc, long):
    in_c = BANK.exercises[name].template.language == "c"
    problems = [drawn.solved.problem for drawn in draws(name, 100 if long else 2 if in_c else 6)]
    sources = [problem.source for problem in problems]
    theirs = map(gcc, sources) if in_c else fpc(sources)
    for problem, output in zip(problems, theirs, strict=True):
        assert printed(problem.program) == output.split(), problem.source
