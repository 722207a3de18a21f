"""The heap and collector exercises of Aho, Lam, Sethi and Ullman, with their published answers."""

import json

import pytest

from tests.kinds.asking import solve


@pytest.fixture
def cases(shared):
    return {case["kind"]: case for case in json.loads((shared / "published-cases.json").read_bytes())}


def test_best_fit(cases):
    given = cases["heap-fit"]["options"]
    heap = {
        "chunks": [{"size": size} for size in given["free_chunks"]],
        "requests": [
            {"allocate": name, "size": size} for name, size in zip("ABCD", given["requests"], strict=True)
        ],
        "smallest_remainder": given["smallest_remainder"],
        "cut_from": "high",
    }
    free = solve("heap-allocation", json.dumps(heap), "scenario").answers()["best-fit free"]
    assert list(map(int, free.split())) == cases["heap-fit"]["expected"]["free_chunks"]


@pytest.mark.parametrize(
    ("collector", "published"), [("mark-compact", "mark_compact"), ("copying", "cheney")]
)
def test_moving_collectors(cases, collector, published):
    given, expected = cases["gc"]["options"], cases["gc"]["expected"]
    graph = {"roots": {"r": "A"}, "objects": given["pointers"], "sizes": 100, "to_space": given["to_space"]}
    answers = solve("tracing-collector", json.dumps(graph), "scenario", {"collector": collector}).answers()
    assert answers["garbage"].split() == expected["garbage"]
    assert (
        dict(zip(answers["order"].split(), map(int, answers["addresses"].split()), strict=True))
        == expected[published]
    )
