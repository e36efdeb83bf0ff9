"""Make the list of rude words. The result is committed, so that pip needs no Node."""

import json

from . import tools
from .tools import DATA, NODE_MODULES

# cuss rates a word 1 if it may be profane, and 2 if it surely is. Its English list is wide, and keeps 2 for slurs.
_LEAST_RATING = {"en": 1, "fr": 2, "it": 2, "pt": 2}
_INNOCENT = {"kinky", "lolita", "nude", "playboy", "scat", "sexy", "snatch", "suck", "twinkie", "xxx"}
_ONLY_IN_CUSS = {"arse", "chink", "crap", "dago", "gook", "piss"}
"""No word of three letters is added: chance puts each into one newspaper puzzle in twelve."""
_CREDIT = """rude.txt holds words that are on both of these lists, with a few added from the first and a few left out.

List of Dirty, Naughty, Obscene, and Otherwise Bad Words, (c) Shutterstock, Inc., under CC BY 4.0:
https://github.com/LDNOOBW/List-of-Dirty-Naughty-Obscene-and-Otherwise-Bad-Words
https://creativecommons.org/licenses/by/4.0/

cuss, https://github.com/words/cuss, under this licence:

"""


def write() -> None:
    """A line for each language: its code, and the words that two maintained lists agree on."""
    lines = []
    for code, least in _LEAST_RATING.items():
        module = "cuss" if code == "en" else f"cuss/{code}"
        script = f'import {{cuss}} from "{module}"; console.log(JSON.stringify(cuss))'
        ratings = json.loads(tools.output("node", "--input-type=module", "-e", script))
        listed = {*json.loads((NODE_MODULES / "naughty-words" / f"{code}.json").read_bytes()), *_ONLY_IN_CUSS}
        words = {word for word in listed - _INNOCENT if ratings.get(word, 0) >= least and word.isalpha()}
        lines.append(" ".join([code, *sorted(word for word in words if len(word) > 2)]))
    (DATA / "rude.txt").write_bytes(("\n".join(lines) + "\n").encode())
    licence = (NODE_MODULES / "cuss" / "license").read_text(encoding="utf-8")
    (DATA / "RUDE-CREDIT.txt").write_bytes((_CREDIT + licence).encode())
