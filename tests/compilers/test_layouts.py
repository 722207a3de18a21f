"""Every size, alignment and offset is put to clang, for the same machine."""

import re

import pytest

from generator.solve.api import solve
from tests.bank.drawing import draws, of_kind
from tests.compilers.conftest import output_of
from tests.compilers.declarations import SCALARS, declarations

TARGETS = {
    "i386-sysv": "i386-linux-gnu",
    "x86_64-sysv": "x86_64-linux-gnu",
    "sparc32": "sparc-linux-gnu",
    "win32": "i386-pc-windows-msvc",
    "win64": "x86_64-pc-windows-msvc",
    "arm32": "arm-linux-gnueabi",
    "aarch64": "aarch64-linux-gnu",
    "riscv32": "riscv32-linux-gnu",
    "riscv64": "riscv64-linux-gnu",
}
DUMPED = re.compile(r"Type: (\w+ \w+)\n.*?FieldOffsets: \[([\d, ]*)\]", re.DOTALL)


@pytest.fixture
def clang(tool, tmp_path):
    def confirm(text, abi):
        """Gives our layouts, and clang's bit offset of each field."""
        types = solve(text, "c", abi=abi).types
        claims = []
        for name, ours in types.items():
            claims += [f"sizeof({name}) == {ours.size}", f"_Alignof({name}) == {ours.align}"]
            claims += [f"__builtin_offsetof({name}, {member}) == {at}" for member, at in ours.offsets.items()]
        (tmp_path / "t.c").write_text(text + "".join(f'_Static_assert({claim}, "");\n' for claim in claims))
        flags = ("-target", TARGETS[abi], "-w", "-fsyntax-only", "-Xclang", "-fdump-record-layouts-simple")
        dump = output_of(tool("clang"), *flags, "t.c", folder=tmp_path)
        return types, {name: [int(bit) for bit in bits.split(",")] for name, bits in DUMPED.findall(dump)}

    return confirm


@pytest.mark.parametrize("abi", TARGETS)
def test_random_declarations(abi, clang, long):
    # Clang 14 gives long double 8 bytes on 32-bit SPARC, where the ABI says 16.
    scalars = [one for one in SCALARS if (abi, one) != ("sparc32", "long double")]
    for batch in range(50 if long else 1):
        text, fields = declarations(f"{abi} {batch}", 200, scalars)
        types, bits = clang(text, abi)
        for name, members in fields.items():
            theirs = dict(zip(members, bits[name], strict=True))
            ours = types[name].bit_offsets
            assert ours == {member: theirs[member] for member in ours}, (name, batch)


def test_a_wrong_layout_would_be_caught(clang, monkeypatch):
    monkeypatch.setitem(TARGETS, "i386-sysv", TARGETS["sparc32"])
    with pytest.raises(AssertionError, match=r"static.assert"):
        clang("struct s { char c; double d; };\n", "i386-sysv")


@pytest.mark.parametrize("name", of_kind("struct-alignment"))
def test_the_banks_structs(name, clang, long):
    for drawn in draws(name, 100 if long else 3):
        for abi in drawn.solved.machines:
            types, _ = clang(drawn.solved.problem.source, abi)
            for slot, answer in drawn.answers.items():
                if slot.startswith(f"{abi} size "):
                    assert int(answer) == types[slot.split(" ", 2)[2]].size
