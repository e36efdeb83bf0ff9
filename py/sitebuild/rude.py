"""Make the list of rude words. The result is committed, so that pip needs no Node. The tables are model-written."""

import json
import re

from wordsquare.language.languages import LANGUAGES, language_of
from wordsquare.model import letters

from . import tools
from .tools import DATA, NODE_MODULES

# cuss rates a word 1 if it may be profane, and 2 if it surely is. Its English list is wide, and keeps 2 for slurs.
_LEAST_RATING = {"en": 1, "es": 1, "fr": 2, "it": 2, "pt": 2}
# Mild words, and those with an everyday sense. An English word that is named here does not count in that language.
_INNOCENT = {
    "en": "kinky lolita nude playboy scat sexy snatch suck twinkie xxx",
    "es": "asesinato asno concha drogas heroína infierno maciza maldito martillo orina pinche pis racista sádico trio "
    "chupada chupetón negro rape",
    "fr": "gueule pédale ramoner tapette rape",
    "de": "bonze fratze ische kimme lümmel möpse mufti nackt popel reudig rosette schabracke schiesser vögeln dick",
    "it": "mona pecorina rape",
    "pt": "negro rape",
    "nl": "afrossen aftrekken afzuigen anita asbak aso balen bedonderen bekken belazeren beurt boemelen brugpieper "
    "buffelen del dombo draaikont eikel engerd flikken gat gedoogzone griet hol huisdealer johny kanen knor kwakkie "
    "lummel matje mof muts naaien naakt nicht paal palen penoze pijpen pik poot pot potverdorie raaskallen reutelen "
    "rukken schatje schoft slempen spuiten standje stootje sufferd toeter vergallen watje wippen zaadje zuigen",
    "pl": "cyc dmuchać duperele jajco jajko syf",
    "cs": "čumět dršťka píchat žrát",
    "ru": "бугор голый мент обнаженный офигеть фига хапать хохол хрен",
}
# No word of three letters is added: chance puts each into one newspaper puzzle in twelve.
_ADDED = {
    "en": "arse chink crap dago gook piss",
    "es": "cagar chingar cojones joder polla puto",
    "fr": "bite conne couille couilles nègre pouffiasse",
    "de": "scheiß scheisse pisse",
    "it": "culo",
    "pt": "buceta cagar foder paneleiro",
    "nl": "neuk",
    "pl": "cwel",
    "cs": "buzerant čůrák",
    "ru": "пизда пиздец пидор сука мудак залупа шлюха",
}
# What makes any word rude that holds it, written without accents.
_ROOTS = {
    "en": "fuck|(?<!mi)shit(?!a|tim|tah)|cunt|bitch|nigg[ae]r?s?$|^whor[ei]|masturb|porn|^wank(?!el)|^slut|^piss"
    "|^bugger|^jism",
    "es": "mierd|^jod[aeio]|^ching[aou]|gilipoll|^maric[oa](?!r)|^pendej|^cabron|^cag[aou]"
    "|^foll(?:a[rdnbs]|o$)|^put[ao]n",
    "fr": "merd[aeio]|^encul|^branl(?:eu|et)|^connar|^salop(?!et)|^couill|^enfoir|^putain",
    "de": "^(?:ver)?arsch|^(?:ge|ver)?fick|scheiss|beschiss|^wichs[et]|fotze|^huren|^(?:ver|ange|ge)?piss",
    "it": "^(?:in|s)?cazz(?!uol|ott)|^merd|^stronz(?!io)|coglion|^puttan(?!esc)|fancul|^fott[eiou]|^minchi",
    "pt": "^merd|caralh|^fod[aeio]|^b[ou]cet|^put[ao]ria",
    "nl": "neuk|^kut(?!a)|^(?:ge|ver)?kloot|^hoer(?!a)|godver",
    "pl": "kurw|pierdol|jeb[ailn]|^chuj|pizd|^gown",
    "cs": "kurv|^prdel|^z?mrd|^hovn|^srac|^kokot|^curak",
    "ru": "пизд|бляд|^(?:на|о|по|ни)?ху[иеяю]|^(?:на|за|вы|у)?еб[аеилну]|^говн|^жоп|^муда[кч]|^пид[оа]р",
}
_ENDINGS = {
    "en": "s es",
    "es": "s es",
    "fr": "s",
    "de": "n en s",
    "it": "",
    "pt": "s",
    "nl": "s en",
    "pl": "",
    "cs": "",
    "ru": "",
}
_NO_FORMS = {"asses", "crapes", "cummings", "spices", "anales", "sexuales", "wanken", "sleten"}
_SHORTEST_ABROAD = 4
_CREDIT = """rude.txt is adapted from the first of these lists. Where the second has the language, it holds the
words that are on both. Everyday words are left out, and some words and forms are added.

List of Dirty, Naughty, Obscene, and Otherwise Bad Words, (c) Shutterstock, Inc., under CC BY 4.0:
https://github.com/LDNOOBW/List-of-Dirty-Naughty-Obscene-and-Otherwise-Bad-Words
https://creativecommons.org/licenses/by/4.0/

cuss, https://github.com/words/cuss, under this licence:

"""


def write() -> None:
    """Two lines for each language: the words that are sought, and after a + their forms, which are never offered."""
    lines = []
    english = [word for word in _own("en") if len(word) >= _SHORTEST_ABROAD]
    for code in LANGUAGES:
        own = _own(code)
        sought = own + [word for word in english if word not in own and word not in _INNOCENT[code].split()]
        lines += [" ".join([code, *sought]), " ".join([f"{code}+", *sorted(_forms(code, sought) - set(sought))])]
    (DATA / "rude.txt").write_bytes(("\n".join(lines) + "\n").encode())
    licence = (NODE_MODULES / "cuss" / "license").read_text(encoding="utf-8")
    (DATA / "RUDE-CREDIT.txt").write_bytes((_CREDIT + licence).encode())


def _own(code: str) -> list[str]:
    words = set(map(letters.fold, json.loads((NODE_MODULES / "naughty-words" / f"{code}.json").read_bytes())))
    if code in _LEAST_RATING:
        module = "cuss" if code == "en" else f"cuss/{code}"
        script = f'import {{cuss}} from "{module}"; console.log(JSON.stringify(cuss))'
        ratings = json.loads(tools.output("node", "--input-type=module", "-e", script))
        words = {word for word in words if ratings.get(word, 0) >= _LEAST_RATING[code]}
    alphabet = "[а-яё]{3,}" if code == "ru" else r"[^\W\d]{3,}"  # the Russian list has Latin spellings too
    words = words.difference(_INNOCENT[code].split()).union(_ADDED[code].split())
    return sorted(word for word in words if re.fullmatch(alphabet, word))


def _forms(code: str, sought: list[str]) -> set[str]:
    """Those that the language's own list has."""
    root = re.compile(f"{_ROOTS[code]}|fuck")
    inflected = {word + ending for word in sought for ending in _ENDINGS[code].split()}
    groups = language_of(code).dictionary.groups
    pairs = (pair for group in groups for pair in zip(group.words, group.bare[0], strict=True))
    return {word for word, bare in pairs if word in inflected or root.search(bare)} - _NO_FORMS


if __name__ == "__main__":
    write()
