"""The fonts that come with the install, cut down to the characters that a run needs."""

from base64 import b64encode
from collections.abc import Iterable
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz


class _Face(NamedTuple):
    family: str
    weight: int
    package: str
    file: str
    number: int = 0  # within a collection


FACES = (
    _Face("exgen Sans", 400, "font_source_sans_pro", "files/SourceSansPro-Regular.ttf"),
    _Face("exgen Sans", 700, "font_source_sans_pro", "files/SourceSansPro-Semibold.ttf"),
    _Face("exgen Mono", 400, "fontpkg_source_code_pro", "files/SourceCodePro[wght].ttf"),
    _Face("exgen Mono", 700, "fontpkg_source_code_pro", "files/SourceCodePro[wght].ttf"),
    _Face("exgen CJK", 400, "noto_cjk_sans_otc", "NotoSansCJK-Regular.ttc", 2),  # Simplified Chinese
)


@cache
def _load(face: _Face) -> Any:
    spec = find_spec(face.package)
    assert spec and spec.origin, f"the font package {face.package} is not installed"
    return uharfbuzz.Face(
        uharfbuzz.Blob.from_file_path(str(Path(spec.origin).parent / face.file)), face.number
    )


def without_glyph(characters: Iterable[str]) -> list[str]:
    """Those that neither the text font nor the Chinese font has."""
    fonts = [uharfbuzz.Font(_load(face)) for face in (FACES[0], FACES[-1])]
    return sorted(
        character
        for character in characters
        if character.isprintable() and not any(font.get_nominal_glyph(ord(character)) for font in fonts)
    )


def font_faces(characters: Iterable[str]) -> str:
    """CSS that declares every face, with only these characters in it."""
    rules = []
    for face in FACES:
        request = uharfbuzz.SubsetInput()
        request.unicode_set.update(set(map(ord, characters)))
        request.flags = uharfbuzz.SubsetFlags.NO_HINTING
        # Ligatures and alternates would bring many more glyphs along, and make code harder to read.
        request.layout_feature_tag_set.clear()
        request.layout_feature_tag_set.add(int.from_bytes(b"kern"))
        if _load(face).has_var_data:
            request.pin_axis_location(_load(face), "wght", face.weight)
        data = b64encode(uharfbuzz.subset(_load(face), request).blob.data).decode()
        source = f"url(data:font/otf;base64,{data})"
        rules.append(
            f'@font-face {{ font-family: "{face.family}"; font-weight: {face.weight}; src: {source} }}'
        )
    return "\n".join(rules)


def keep_used_glyphs(font: Any, to_unicode: dict[int, str], hinting: bool) -> None:
    """Stands in for WeasyPrint's `Font.subset`, which takes longer than the whole layout on a system
    without libharfbuzz-subset. It also keeps other students' names out of a sheet's fonts."""
    request = uharfbuzz.SubsetInput()
    request.glyph_set.update(set(to_unicode))
    flags = uharfbuzz.SubsetFlags
    request.flags = flags.RETAIN_GIDS | flags.NO_HINTING | flags.NOTDEF_OUTLINE | flags.NO_LAYOUT_CLOSURE
    request.drop_table_tag_set.update({int.from_bytes(tag) for tag in (b"GPOS", b"GSUB", b"BASE")})
    font.file_content = uharfbuzz.subset(uharfbuzz.Face(font.file_content, font.index), request).blob.data
    font.index = 0
