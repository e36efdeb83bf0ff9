"""The names that each word list should have, and know for names. All are folded."""

import json
import subprocess
from collections import Counter
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordsquare.model import letters

_FAKER_LOCALES = {
    "en": "en",
    "es": "es es_MX",
    "fr": "fr fr_BE",
    "de": "de de_AT de_CH",
    "it": "it",
    "pt": "pt_PT pt_BR",
    "nl": "nl nl_BE",
    "pl": "pl",
    "cs": "cs_CZ",
    "ru": "ru",
}
_FAKER = """import {allLocales} from "@faker-js/faker";
console.log(JSON.stringify(Object.fromEntries(Object.entries(allLocales).map(([locale, {person, location}]) => [
  locale,
  [Object.values(person?.first_name ?? {}).flat(), [location?.city_name ?? [], location?.state ?? []].flat()],
]))));"""
_NO_PLACES = ("001", "XA", "XB", "ZZ")
"""CLDR's codes for "world", two test regions and "unknown"."""
_AGREEING = 2
"""One dictionary alone has many local surnames that are ordinary words elsewhere."""
_ROMANIZED = str.maketrans(
    dict(zip("абвгдеёзийклмнопрстуфхыэ", "abvgdeeziiklmnoprstufhye", strict=True))
    | {"ь": "", "я": "ia", "ю": "ju", "ж": "j", "ц": "c", "ч": "ch", "ш": "sh"}
)


class Names(NamedTuple):
    countries: set[str]
    given: set[str]
    towns: set[str]


def of_language(code: str, packages: Path) -> Names:
    """Countries and continents from CLDR, and first names, towns and provinces from Faker."""
    countries = []
    for locale in [code, "pt-PT"] if code == "pt" else [code]:
        file = packages / "cldr-localenames-full" / "main" / locale / "territories.json"
        regions = json.loads(file.read_bytes())["main"][locale]["localeDisplayNames"]["territories"]
        countries += [name for region, name in regions.items() if region not in _NO_PLACES and not name.isupper()]
    given, towns = zip(*(_faker(packages)[locale] for locale in _FAKER_LOCALES[code].split()), strict=True)
    return Names(_single_words(countries), _single_words(*given), _single_words(*towns))


@cache
def international(packages: Path) -> set[str]:
    """The `spelling` of first names anywhere, and of what several spelling dictionaries have only with a capital."""
    votes: Counter[str] = Counter()
    for code in _FAKER_LOCALES.keys() - {"de"}:  # whose nouns have capitals too
        stems = entries(code, packages)
        votes.update({spelling(stem.lower()) for stem in stems if stem.istitle() and stem.lower() not in stems})
    given = _single_words(*(names for names, _ in _faker(packages).values()))
    return {name for name, count in votes.items() if count >= _AGREEING} | set(map(spelling, given))


def spelling(word: str) -> str:
    """What a name keeps from one language to the next."""
    return word if word.isascii() else "".join(map(letters.without_accent, word)).translate(_ROMANIZED)


def entries(code: str, packages: Path) -> set[str]:
    """The stems of a Hunspell dictionary, in their own case."""
    lines = (packages / f"dictionary-{code}" / "index.dic").read_text(encoding="utf-8").splitlines()
    return {line.partition("/")[0].partition("\t")[0].strip() for line in lines}


@cache
def _faker(packages: Path) -> dict[str, list[list[str]]]:
    output = subprocess.check_output(["node", "--input-type=module", "-e", _FAKER], cwd=packages.parent)
    return dict(json.loads(output))


def _single_words(*lists: list[str]) -> set[str]:
    return {letters.fold(name) for names in lists for name in names if name.isalpha() and len(name) > 2}
