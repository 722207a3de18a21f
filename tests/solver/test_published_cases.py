"""Published problems with their published answers. They are outside data, kept beside the checkout."""

import json
import re

import pytest

from generator.solver import parse
from generator.solver.display import global_display
from generator.solver.frames import address, frame
from generator.solver.layout import layout
from generator.solver.links import LINK_RULES
from generator.solver.machine import Moment, run
from tests.solver.machines import ABIS, CONVENTIONS, numbers


@pytest.fixture(scope="module")
def cases(shared):
    everything = json.loads((shared / "published-cases.json").read_text(encoding="utf-8"))

    def of_kind(kind):
        found = [case for case in everything if case["kind"] == kind]
        assert found
        return [
            (parse(case["program"], case["language"], ABIS[case["options"].get("abi", "i386-sysv")]), case)
            for case in found
        ]

    return of_kind


def about_to_return(program, case):
    ordinal, label = re.match(r"the (\w+) activation of (\S+) is about", case["options"]["moment"]).groups()
    events = run(program, trace=True).events
    returns = [e.snapshot for e in events if e.kind == "return" and labels(e.snapshot)[-1] == label]
    return returns[["first", "second", "third", "fourth", "fifth"].index(ordinal)]


def labels(snapshot):
    return [state.activation.label for state in snapshot.stack]


def test_outputs(cases):
    for program, case in cases("run"):
        assert numbers(program, **case["options"]) == case["expected"], case["id"]


def test_layouts(cases):
    for program, case in cases("layout"):
        found = layout(program.types[case["options"]["type"]], program.abi)
        offsets = {m.name: m.offset for m in found.members if m.bit_width is None}
        assert {"size": found.size, "align": found.align, "offsets": offsets} == case["expected"], case["id"]
        assert {m.name: m.bit_offset for m in found.members if m.bit_width} == case.get("bit_offsets", {})


def test_access_links(cases):
    for program, case in cases("access-links"):
        snapshot = about_to_return(program, case)
        links = [state.access_link for state in snapshot.stack]
        assert {"stack": labels(snapshot), "access_link": links} == case["expected"]


def test_displays(cases):
    for program, case in cases("display"):
        snapshot = about_to_return(program, case)
        top = snapshot.stack[-1].activation
        calls = run(program).activations[: snapshot.activations_so_far]
        display = global_display(calls, calls[top.number])
        entries = enumerate(display.entries, case["options"]["outermost_depth"])
        assert {str(depth): entry.height for depth, entry in entries} == case["expected"]["display"]
        assert [saved and saved.height for saved in display.saved] == case["expected"]["saved_entry"]


def test_hops_and_offsets(cases):
    for program, case in cases("hops-and-offsets"):
        pairs = {name: {} for name in case["expected"]}
        for use in program.uses:
            if use.variable.name in case["expected"].get(use.procedure.name, ()):
                slot = frame(use.variable.owner, CONVENTIONS["sebesta"]).slot(use.variable)
                hops = LINK_RULES.hops_to_variable(use.procedure, use.variable)
                pairs[use.procedure.name][use.variable.name] = [hops, slot.offset]
        assert pairs == case["expected"]


def test_frame_offsets(cases):
    for program, case in cases("frame-offsets"):
        laid_out = frame(program.procedure(case["options"]["function"]), CONVENTIONS["x86"])
        assert {s.variable.name: s.offset for s in laid_out.slots if s.variable} == case["expected"][
            "offsets"
        ]
        element = address(laid_out.slot("table"), [None], CONVENTIONS["x86"])
        assert f"fp - {-element.constant} + {element.strides[0]}*i" == case["expected"]["element_address"]


def test_stack_with_static_data(cases):
    for program, case in cases("stack"):
        after_rest = case["program"].splitlines().index("    if (rest > 0) {") + 1
        snapshot = run(program, stop_at=Moment(after_rest, 2)).snapshot
        assert case["expected"] == {
            "static": {state.variable.qualified_name: state.value for state in snapshot.statics},
            "stack": [
                {"procedure": f.activation.procedure.name, "values": f.values()} for f in snapshot.stack
            ],
            "control_link": [f.control_link for f in snapshot.stack],
        }


def test_activation_trees(cases):
    for program, case in cases("activation-tree"):
        assert labels(about_to_return(program, case))[1:] == case["expected"]["stack"]
