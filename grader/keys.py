"""Which hand-out a set of submissions belongs to."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from generator.errors import UserError
from generator.files import read_bytes
from generator.key import LARGEST_KEY
from grader.submission import Submission, sheet_code

HANDOUTS = Path("worksheets")


class _Sheet(msgspec.Struct):
    id: str


class _Sheets(msgspec.Struct):
    sheets: list[_Sheet]


def find_key(submissions: Sequence[Submission], paths: Sequence[Path]) -> Path:
    """The one key under `worksheets/` that the sheet ids name. `paths` are where the submissions lie."""
    keys = [
        key
        for key in sorted(HANDOUTS.glob("*/instructor/key.json"))
        if not any(path.resolve() in key.resolve().parents for path in paths)
    ]
    if not keys:
        raise UserError(
            f"There is no key at {HANDOUTS}/*/instructor/key.json, other than among the submissions. Run "
            "exgrade in the folder where you ran 'exgen worksheet', or name the key with --key."
        )
    if len(keys) == 1:
        return keys[0]
    named = [sheet_code(one.sheet) for one in submissions if one.sheet]
    counts = {key: sum(map(_codes(key).__contains__, named)) for key in keys}
    used = [key for key in keys if counts[key]]
    if len(used) == 1:
        return used[0]
    listing = "".join(f"\n  {key}: {counts[key]} of the submissions" for key in used or keys)
    which = "several hand-outs" if used else "none of the hand-outs"
    raise UserError(f"The submissions name sheets of {which}. Choose one with --key:{listing}")


def handout_name(key_path: Path) -> str:
    folder = key_path.resolve().parent
    return folder.parent.name if folder.name == "instructor" else key_path.stem


def _codes(path: Path) -> set[str]:
    try:
        sheets = msgspec.json.decode(read_bytes(path, LARGEST_KEY), type=_Sheets).sheets
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise UserError(f"{path}: this key is damaged ({error}). Restore it, or use --key.") from None
    return {sheet_code(sheet.id) for sheet in sheets}
