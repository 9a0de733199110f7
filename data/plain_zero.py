"""Takes the slash out of the typeface's zero, with which a score of 100 reads like a code."""

import io

from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import GlyphCoordinates

# Across, up, and 1 if it is on the curve.
Point = tuple[int, int, int]


def from_slash(half: list[Point]) -> list[Point]:
    """One half of the zero's hole, from the end of its straight edge round to the start."""

    def edge_before(place: int) -> int:
        (x0, y0, on0), (x1, y1, on1) = half[place - 1], half[place]
        return on0 * on1 * ((x1 - x0) ** 2 + (y1 - y0) ** 2)

    start = max(range(len(half)), key=edge_before)
    return half[start:] + half[:start]


def without_slash(font_file: bytes) -> bytes:
    font = TTFont(io.BytesIO(font_file), recalcTimestamp=False)
    zero = font["glyf"]["zero"]
    points = [(x, y, flag & 1) for (x, y), flag in zip(zero.coordinates, zero.flags, strict=True)]
    outer_end, lower_end, _ = (end + 1 for end in zero.endPtsOfContours)
    # The curves that met the slash now meet each other.
    hole = [
        (x, y, 0 if place in (0, len(half) - 1) else on)
        for half in (points[outer_end:lower_end], points[lower_end:])
        for place, (x, y, on) in enumerate(from_slash(half))
    ]
    points = points[:outer_end] + hole
    zero.coordinates = GlyphCoordinates([(x, y) for x, y, _ in points])
    zero.flags = bytearray(on for _, _, on in points)
    zero.numberOfContours, zero.endPtsOfContours = 2, [outer_end - 1, len(points) - 1]
    zero.removeHinting()
    written = io.BytesIO()
    font.save(written)
    return written.getvalue()
