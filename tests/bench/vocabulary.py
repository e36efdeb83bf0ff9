"""Words to plant, from a source other than the product's lists: the locales of the Mimesis package."""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from sitebuild import tools
from wordsquare.model import letters


@cache
def _datasets():
    if not find_spec("mimesis"):
        tools.install_python_packages("bench")
    return Path(find_spec("mimesis").origin).with_name("datasets")


def dataset(code, name):
    return json.loads((_datasets() / code / f"{name}.json").read_bytes())


@cache
def vocabulary(code):
    """Each kind's entries that are one word of 4 to 12 letters, whether or not the product knows them."""
    names = dataset(code, "person")["names"]
    kinds = {
        "words": dataset(code, "text")["words"],
        "countries": dataset(code, "address")["country"]["name"],
        "first names": names["female"] + names["male"],
    }
    return {
        kind: sorted({letters.fold(word) for word in words if word.isalpha() and 4 <= len(word) <= 12})
        for kind, words in kinds.items()
    }


def plain(text):
    return "".join(map(letters.without_accent, text))


def fillers(code):
    """Letters to draw filler from: the alphabet, and the letters of the language's words."""
    text = "".join(vocabulary(code)["words"])
    rare = len(text) / 5000  # of loan words
    return "".join(sorted(letter for letter in set(text) if text.count(letter) > rare)), text
