"""From a picture file to pixels, with Pillow. The page has the browser do this."""

import io
import warnings
from collections.abc import Callable

import numpy as np
from PIL import ExifTags, Image

from ..model.errors import PuzzleError, damaged
from ..model.scan import LONGEST_SIDE, Pixels, ground_for
from .kinds import HEIC

MAX_PIXELS = 100_000_000
_THUMBNAIL = 96, 96
_TURNS = dict(
    enumerate(
        ["FLIP_LEFT_RIGHT", "ROTATE_180", "FLIP_TOP_BOTTOM", "TRANSPOSE", "ROTATE_270", "TRANSVERSE", "ROTATE_90"], 2
    )
)


def pixels_of(name: str, content: bytes) -> Pixels:
    """RGB, upright, opaque, and no longer than LONGEST_SIDE."""
    if HEIC.match(content):
        raise PuzzleError(f"{name} is a HEIC picture, which the command cannot read. Save it as JPEG or PNG.")
    return _pixels(name, lambda: Image.open(io.BytesIO(content), formats=["JPEG", "PNG", "WEBP", "GIF"]))


def pixels_of_image(name: str, image: Image.Image) -> Pixels:
    """Likewise, for a picture that the caller has opened. It is left as it is."""
    if not image.width * image.height:
        raise PuzzleError(f"{name} is empty.")
    return _pixels(name, image.copy if image.width * image.height <= MAX_PIXELS else lambda: image)


def _pixels(name: str, opened: Callable[[], Image.Image]) -> Pixels:
    try:
        with warnings.catch_warnings(action="ignore"):  # about size and about bad metadata
            image = opened()
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            return np.array(_opaque(_upright(image)))
    except Image.DecompressionBombError:
        raise PuzzleError(f"{name} has more than {MAX_PIXELS // 10**6} megapixels, which is the limit.") from None
    except OSError, SyntaxError, ValueError, EOFError:
        raise damaged(name) from None


def _upright(image: Image.Image) -> Image.Image:
    """Pillow's exif_transpose also writes the other metadata back, and fails if any of that is bad."""
    image = _reduced(image)
    turn = _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    return image.transpose(Image.Transpose[turn]) if turn else image


def _reduced(image: Image.Image) -> Image.Image:
    scale = min(1, LONGEST_SIDE / max(image.size))
    # A JPEG decodes at a half or a quarter of its size in that much less time. It may fall a little short for it.
    image.draft(None, (max(1, int(image.width * scale * 0.8)), max(1, int(image.height * scale * 0.8))))
    if image.mode.startswith("I"):  # 16 bits, which converting would clip
        image = image.point(lambda value: value / 257).convert("L")
    elif image.mode not in ("L", "RGB", "RGBA") or "transparency" in image.info:
        image = image.convert("RGBA" if image.has_transparency_data else "L" if image.mode == "1" else "RGB")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.BICUBIC, reducing_gap=1)
    return image


def _opaque(image: Image.Image) -> Image.Image:
    if image.mode == "RGBA":
        ground = ground_for(image.resize(_THUMBNAIL, Image.Resampling.BOX).tobytes())
        image = Image.alpha_composite(Image.new("RGBA", image.size, ground), image)
    return image.convert("RGB")
