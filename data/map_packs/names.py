"""Names as they are shown, and as they are searched for."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from fontTools.ttLib import TTFont

from .gazetteer import folded
from .spellings import DIVISION_NAMES

FONT = Path(__file__).resolve().parents[2] / "assets/fonts/AtkinsonHyperlegibleNext-Regular.ttf"
STAND_INS = str.maketrans("ʻʼʿʾ`əƏǝ", "'''''aAa")
KINDS = (
    "Province|Region|County|Governorate|Department|District|Parish|State|Prefecture|Division|"
    "Municipality|Oblast|Canton|Voivodeship|Emirate|Regional Corporation|District Council"
)


@cache
def letters_in_font() -> set[str]:
    return {chr(code) for code in TTFont(FONT).getBestCmap()}


def shown(name: str) -> str:
    """Without any accent or letter that the typeface lacks."""

    def letter(char: str) -> str:
        parts = unicodedata.normalize("NFD", char)
        forms = (unicodedata.normalize("NFC", parts[:end]) for end in range(len(parts), 0, -1))
        return next((form for form in forms if form in letters_in_font()), "")

    return " ".join("".join(map(letter, " ".join(name.translate(STAND_INS).split()))).split())


def short_name(name: str) -> str:
    """A division's name without its kind, unless only a direction would be left."""
    short = re.sub(
        rf"^(?:{KINDS}|Departamento|Provincia|Región) (?:of|de|del) | (?:{KINDS})$", "", name
    )
    is_bare = re.fullmatch(r"(Free|Federal|Capital|(North|South|East|West)\w*|Central)", short)
    return name if is_bare else DIVISION_NAMES.get(short, short)


def other_names(name: str, candidates: Iterable[str | None]) -> str:
    """Those that a search for the name would not already find, joined by bars."""
    kept = {folded(name): name}
    for candidate in candidates:
        for other in (candidate or "").split("|"):
            if "?" not in other and "\ufffd" not in other:
                kept.setdefault(folded(other), other.strip())
    return "|".join(other for key, other in list(kept.items())[1:] if key)


def plural(noun: str) -> str:
    if noun.endswith("y"):
        return f"{noun[:-1]}ies"
    return f"{noun}es" if noun.endswith("sh") else f"{noun}s"
