#!/usr/bin/env python3
"""Rebuilds data/fonts/, the type for the letters that the main typeface lacks.

Needs npm, apt-get, dpkg-deb and the packages in requirements.txt. docs/developers/fonts.md says
what the files hold.
"""

import argparse
import bz2
import io
import math
import tempfile
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from rebuild import DATA, FONTS, Packages

OUT = DATA / "fonts"
MAIN_TYPEFACE = FONTS / "AtkinsonHyperlegibleNext-Regular.ttf"

SANS = "@expo-google-fonts/noto-sans@0.4.2"
DEVANAGARI = "@expo-google-fonts/noto-sans-devanagari@0.4.1"
THAI = "@expo-google-fonts/noto-sans-thai@0.4.2"
EMOJI = "@expo-google-fonts/noto-emoji@0.4.7"
CJK = "fonts-noto-cjk=1:20220127+repack1-1"
UNICODE = "unicode-data=15.0.0-1"

# Which fonts of the CJK collection have each country's letter forms.
JAPANESE, KOREAN, CHINESE = 0, 1, 2
HAN_IN_A_PIECE = 1400
HANGUL_IN_A_PIECE = 2235
MOST_BYTES_IN_A_PIECE = 400_000
MOST_BYTES_IN_ALL = 7_000_000

HAN_STANDARDS = {"kGB0", "kTGH", "kJis0", "kJoyoKanji", "kJinmeiyoKanji"}
BIG5_COMMON = range(0xA440, 0xC67F)
# Forms in Japanese surnames that those standards leave out.
SURNAME_FORMS = "髙﨑德栁濵𠮷"
# egui would draw ◻ for each missing letter, and deny having any other letter of its font.
NEVER = {0x25FB}


def codes(spans: str) -> frozenset[int]:
    """From hexadecimal code points and inclusive ranges, such as "20 41-5A"."""
    ends = ([int(end, 16) for end in span.split("-")] for span in spans.split())
    return frozenset(code for end in ends for code in range(end[0], end[-1] + 1))


# egui takes a whole grapheme from the font of its first letter, so each font needs its own marks.
ACCENTS = codes("300-36F")
JOINERS = codes("200C-200D")
EMOJI_PARTS = JOINERS | codes("20E3 FE0F E0020-E007F")


@dataclass(frozen=True)
class Cut:
    """One file: the letters that it is fetched for, and those that it only needs to shape them."""

    name: str
    source: bytes
    letters: frozenset[int]
    also: frozenset[int] = frozenset()
    number: int = -1

    @property
    def is_piece(self) -> bool:
        return self.name.startswith(("han-", "hangul-"))

    @property
    def file(self) -> str:
        return f"{self.name}.{'ttf' if self.number < 0 else 'otf'}"


def opened(source: bytes, number: int = -1) -> TTFont:
    return TTFont(io.BytesIO(source), fontNumber=number, recalcTimestamp=False, recalcBBoxes=False)


@cache
def main_typeface() -> TTFont:
    return TTFont(MAIN_TYPEFACE)


def han_letters(packages: Packages) -> Iterator[int]:
    table = packages.debian(UNICODE, "./usr/share/unicode/Unihan_OtherMappings.txt.bz2")
    for line in bz2.decompress(table).decode().splitlines():
        if line.startswith("U+"):
            code, field, value = line.split("\t")
            is_common = field == "kBigFive" and int(value[:4], 16) in BIG5_COMMON
            if is_common or field in HAN_STANDARDS:
                yield int(code.removeprefix("U+"), 16)
    yield from map(ord, SURNAME_FORMS)


def pieces(letters: Iterable[int], most: int) -> Iterator[tuple[int, frozenset[int]]]:
    ordered = sorted(set(letters))
    size = math.ceil(len(ordered) / math.ceil(len(ordered) / most))
    for number, start in enumerate(range(0, len(ordered), size), 1):
        yield number, frozenset(ordered[start : start + size])


def cuts(packages: Packages) -> Iterator[Cut]:
    def regular(package: str, family: str) -> bytes:
        return packages.npm(package, f"400Regular/{family}_400Regular.ttf")

    sans = regular(SANS, "NotoSans")
    latin = codes("A0-36F 1E00-1EFF 2010-2015 2032-2033 20A0-20BF 2116 2C60-2C7F A720-A7FF")
    yield Cut("latin", sans, latin, codes("41-5A 61-7A 1DC0-1DFF"))
    yield Cut("greek", sans, codes("370-3FF 1F00-1FFF"), ACCENTS)
    yield Cut("cyrillic", sans, codes("400-52F"), ACCENTS)
    yield Cut("devanagari", regular(DEVANAGARI, "NotoSansDevanagari"), codes("900-97F"), JOINERS)
    yield Cut("thai", regular(THAI, "NotoSansThai"), codes("E00-E7F"), JOINERS)
    emoji = codes("203C-2BFF 1F000-1FAFF") - latin - EMOJI_PARTS
    yield Cut("emoji", regular(EMOJI, "NotoEmoji"), emoji, EMOJI_PARTS)

    cjk = packages.debian(CJK, "./usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")
    yield Cut("kana", cjk, codes("2605-2606 3000-30FF 31F0-31FF FF01-FF9F"), number=JAPANESE)
    yield Cut("jamo", cjk, codes("3131-3163"), number=KOREAN)
    for number, letters in pieces(codes("AC00-D7A3"), HANGUL_IN_A_PIECE):
        yield Cut(f"hangul-{number}", cjk, letters, number=KOREAN)
    for number, letters in pieces(han_letters(packages), HAN_IN_A_PIECE):
        yield Cut(f"han-{number}", cjk, letters, number=CHINESE)


def share_the_baseline(font: TTFont) -> None:
    """egui centres a fallback's line on the main typeface's, so both need the same metrics."""
    main = main_typeface()
    scale = font["head"].unitsPerEm / main["head"].unitsPerEm
    line = [round(getattr(main["hhea"], part) * scale) for part in ("ascent", "descent", "lineGap")]
    hhea, os2 = font["hhea"], font["OS/2"]
    hhea.ascent, hhea.descent, hhea.lineGap = line
    os2.sTypoAscender, os2.sTypoDescender, os2.sTypoLineGap = line


def write_font(cut: Cut) -> set[int]:
    """Returns the letters that the file is to be fetched for."""
    font = opened(cut.source, cut.number)
    options = subset.Options(hinting=False, name_IDs=[0, 1, 2, 5, 6, 13, 14])
    options.drop_tables += ["BASE", "STAT", "VORG", "vhea", "vmtx"]
    if cut.number >= 0:
        # Vertical and regional forms, which egui never asks for, would double the size.
        options.drop_tables += ["GSUB", "GPOS", "GDEF"]
    if cut.name == "latin":
        # It splits ị and ọ in two, and egui's caret counts on no more glyphs than letters.
        options.layout_features = [tag for tag in options.layout_features if tag != "ccmp"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=(cut.letters | cut.also) - NEVER)
    subsetter.subset(font)
    share_the_baseline(font)
    font.save(OUT / cut.file)
    size = (OUT / cut.file).stat().st_size
    held = set(font.getBestCmap()) & cut.letters
    print(f"{cut.file}: {len(held)} of {len(cut.letters)} code points, {size} bytes", flush=True)
    if cut.is_piece and size > MOST_BYTES_IN_A_PIECE:
        raise SystemExit(f"{cut.file} is too large: put fewer letters in a piece")
    return held - set(main_typeface().getBestCmap())


def may_be_spanned(code: int) -> bool:
    """Whether a range may run over a code point that its file lacks, to keep the table short."""
    is_han = 0x3400 <= code <= 0x9FFF or 0xF900 <= code <= 0xFAFF or code >= 0x20000
    return is_han or code >= 0x1F000 or unicodedata.category(chr(code)) == "Cn"


def write_ranges(files: dict[int, str]) -> None:
    ranges: list[tuple[int, int, str]] = []
    for code, file in sorted(files.items()):
        if ranges and ranges[-1][2] == file:
            first, last, _ = ranges[-1]
            if last >> 16 == code >> 16 and all(map(may_be_spanned, range(last + 1, code))):
                ranges[-1] = first, code, file
                continue
        ranges.append((code, code, file))
    rows = (f"{first:04X}\t{last:04X}\t{file}\n" for first, last, file in ranges)
    (OUT / "ranges.tsv").write_bytes("".join(rows).encode())


def write_licence(packages: Packages, made: list[Cut]) -> None:
    notices = {opened(cut.source, cut.number)["name"].getDebugName(0) for cut in made}
    _, terms = packages.npm(SANS, "LICENSE_FONT").decode().split("\n", 1)
    (OUT / "OFL.txt").write_bytes("\n".join([*sorted(notices), terms]).encode())


def rebuild(packages: Packages) -> None:
    made = list(cuts(packages))
    OUT.mkdir(exist_ok=True)
    for old in OUT.glob("*.?tf"):
        old.unlink()
    write_ranges({code: cut.file for cut in made for code in write_font(cut)})
    write_licence(packages, made)
    if sum(file.stat().st_size for file in OUT.iterdir()) > MOST_BYTES_IN_ALL:
        raise SystemExit(f"the fonts are over {MOST_BYTES_IN_ALL} bytes in all")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, help="keep the downloads (80 MB) in this folder")
    folder = parser.parse_args().cache
    with tempfile.TemporaryDirectory() as scratch:
        rebuild(Packages(folder or Path(scratch)))


if __name__ == "__main__":
    main()
