"""Writes the pictures named on the command line, or all of them, into assets/maze/."""

import argparse
import io
from pathlib import Path

from PIL import Image

from .caught import caught
from .escaped import escaped
from .field import Field
from .gently import caught_gently
from .light import encoded
from .sheet import sheet
from .splash import splash

FOLDER = Path(__file__).resolve().parents[3] / "assets" / "maze"
SCENES = {
    "splash.jpg": splash,
    "caught.jpg": caught,
    "caught-gently.jpg": caught_gently,
    "escaped.jpg": escaped,
}
SHEET = "tiles.png"
SCENE_SIZE = (1280, 800)
MOST_SCENE_BYTES = 105_000


def jpeg(scene: Field) -> bytes:
    """The best baseline JPEG that is small enough."""
    image = Image.fromarray(encoded(scene).round().astype("uint8"))
    for quality in range(95, 50, -1):
        file = io.BytesIO()
        image.save(file, "JPEG", quality=quality, optimize=True)
        if file.tell() <= MOST_SCENE_BYTES:
            return file.getvalue()
    raise SystemExit(f"error: the picture has too much detail to fit in {MOST_SCENE_BYTES} bytes")


def main() -> None:
    known = [SHEET, *SCENES]
    parser = argparse.ArgumentParser(prog="python -m maze", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    names = parser.parse_args().names or known
    for name in names:
        if name not in known:
            parser.error(f"no picture is called {name}; choose from {', '.join(known)}")
    FOLDER.mkdir(exist_ok=True)
    for name in names:
        path = FOLDER / name
        if name == SHEET:
            sheet().save(path, optimize=True)
        else:
            path.write_bytes(jpeg(SCENES[name](SCENE_SIZE)))
        print(f"{name}: {path.stat().st_size:,} bytes")


main()
