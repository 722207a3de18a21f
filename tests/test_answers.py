"""Answers as people type them."""

from random import Random

import pytest

from generator.answers import Unreadable, credit, read
from generator.key import Blank, Option

LETTERS = tuple(
    Option(letter, words)
    for letter, words in zip("ABCD", ["the stack", "the heap", "code", "data"], strict=True)
)


def blank(type_, answer):
    return Blank(
        "1a", type_, "", answer, 1, (), options=LETTERS if type_ in ("choice", "set") else (), base="ebp"
    )


@pytest.mark.parametrize(
    ("type_", "answer", "right", "wrong", "unreadable"),
    [
        (
            "integer",
            "16",
            ["+16", "0x10", "16 bytes", "１６", "16.0", "16字节"],
            ["-16", "61"],
            ["16 or 8", "2⁴", "9**9**9"],
        ),
        ("integer", "-8", ["−8", "– 8", "－８"], ["8"], ["--8"]),
        ("decimal", "3.50", ["3.5", "3.504"], ["3.51"], ["7/2"]),
        (
            "address",
            "ebp-8",
            ["-8(%ebp)", "[ebp-8]", "EBP − 8", "-8", "fp-0x8"],
            ["8(%ebp)"],
            ["esp-8", "ebp-", "__import__('os')"],
        ),
        (
            "address",
            "ebp-40+4*i",
            ["(-40+4*i)(fp)", "fp+4*(i-10)", "-40(%ebp,i,4)", "ebp+4i-40"],
            ["ebp-40+i", "ebp-40-4*i", "ebp-40+4*i+4*i"],
            ["ebp-40+4*j"],
        ),
        ("sequence", "1 23", ["1,23", "1， 23", "[1, 23]"], ["12 3", "23 1"], ["123", "one"]),
        ("set", "A C", ["c, a", "{A,C}", "AC"], ["none", "A B C D"], ["A E"]),
        ("choice", "B", ["b", "(B)", "the heap"], ["A"], ["A or B"]),
    ],
)
def test_reading(type_, answer, right, wrong, unreadable):
    asked = blank(type_, answer)
    assert {text: credit(asked, read(asked, text)) for text in right + wrong} == dict.fromkeys(
        right, 1
    ) | dict.fromkeys(wrong, 0)
    for text in unreadable:
        with pytest.raises(Unreadable):
            read(asked, text)


@pytest.mark.parametrize(
    ("type_", "answer", "given", "share"),
    [
        ("sequence", "3 5 8", "3 5 9", 0.5),
        ("sequence", "3 5 8", "3 3 3", 0),
        ("sequence", "3 5 8", "3 5 8 1 2", 0.5),
        ("set", "A C", "A", 0.5),
        ("set", "A C", "A B", 0),
    ],
)
def test_partial_credit_that_guessing_does_not_earn(type_, answer, given, share):
    asked = blank(type_, answer)
    assert credit(asked, read(asked, given)) == share


def test_any_text_is_read_or_unreadable():
    draw, outcomes = Random(0), set()
    pieces = [*"0123456789+-*/()[]%,. ieAB\0²，−", "ebp", "0x", "**", "none", "1e9", "lambda", "\ud800", "٣"]
    blanks = [
        blank(*pair)
        for pair in (
            ("integer", "4"),
            ("address", "ebp-4+2*i"),
            ("sequence", "1 2"),
            ("set", "A"),
            ("choice", "A"),
        )
    ]
    for _ in range(6000):
        asked, text = draw.choice(blanks), "".join(draw.choices(pieces, k=draw.randint(1, 7)))
        try:
            assert 0 <= credit(asked, read(asked, text)) <= 1
            outcomes.add("read")
        except Unreadable:
            outcomes.add("unreadable")
    assert len(outcomes) == 2
