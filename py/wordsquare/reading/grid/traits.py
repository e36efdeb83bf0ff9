"""How a line is written. A trait that a line has, and the rows beside it lack, speaks against its being one of them."""

import re

from .cuts import Cut, RowStyle, cut_as, strangers
from .lines import Line, counts

SLIGHT, UNLIKE, SURE = -2.0, -6.0, -12.0
"""Log odds: for what may be a slip of the finger, for what outweighs the right width, and for what no row has."""
_FEWEST_COUNTED = 6
"""A shorter line that counts up may be a row of a number search."""
_SIGNS = 1 / 3
"""A larger share of stray characters is decoration, and no slip."""
_SPREAD_OUT = re.compile(r"\w \w  +\w \w")
NAMES_ITSELF = re.compile(
    r"(?i)(?:hidden|findthe|circlethe)?word(?:s|search|find|hunt|bank|list|stofind)(?:puzzle)?|puzzle\d*"
)
_SIZE = re.compile(r"\W*\d{1,7} ?[xX× ] ?\d{1,7}\W*$")


def traits_of(line: Line, cut: Cut) -> dict[str, float]:
    """Each with its odds against a row."""
    own = cut.letters
    capitals, small = (sum(map(case, own)) for case in (str.isupper, str.islower))
    is_labelled = line.is_labelled and not cut.left  # or else the label is the list's
    is_packed = cut.is_mended and len(cut_as(line, RowStyle.LOOSE).cells) < 2
    traits = [
        ("holes", SLIGHT, not own.isalnum() or has_words(cut)),
        ("both cases", SLIGHT, capitals and small),
        ("capitals", UNLIKE, capitals > 1 or own.isupper()),
        ("small letters", UNLIKE, small > 1 or own.islower()),
        ("letters", UNLIKE, not own.isdecimal() and any(map(str.isalpha, own))),
        ("words", UNLIKE, has_words(cut) or (is_packed and " " in line.text.strip())),
        ("spaces", UNLIKE, cut.is_spaced),
        ("a label", UNLIKE, is_labelled),
        ("no label", UNLIKE, not is_labelled),
        ("signs", UNLIKE, not own.isalnum() and sum(map(own.count, strangers(own))) > _SIGNS * len(own)),
        ("packed", UNLIKE, is_packed),
        ("no cells", SURE, not own),
        ("a number", SURE, own.isdecimal()),
        ("a size", SURE, _SIZE.match(line.text)),
        ("a puzzle's name", SURE, NAMES_ITSELF.fullmatch(own)),
        ("counting", SURE, own[:1] in "01Aa" and cut.width >= _FEWEST_COUNTED and counts(line.text)),
    ]
    return {trait: odds for trait, odds, has in traits if has}


def has_words(cut: Cut) -> bool:
    """Like the titles THE ZOO and W O R D  H U N T."""
    return cut.has_gaps and (bool(_SPREAD_OUT.search("".join(cut.laid))) if cut.is_spaced else not cut.fields)
