"""The languages, and what discovery, the message and the longest word make of each. The texts are model-written."""

import random
import shutil
import subprocess
import sys
import time
from pathlib import Path
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generate import plant
from wordsquare import PuzzleError, solve
from wordsquare.answer.message import MAX_LETTERS, message_of
from wordsquare.language.dictionary import DATA, BuiltIn
from wordsquare.language.languages import LANGUAGES, language_of
from wordsquare.model import letters

# Words to plant, of which the last is a name, and a message.
SAMPLES = {
    "en": ("garden window rabbit einstein", "you have found the hidden treasure"),
    "es": ("montaña árbol corazón sevilla", "la música es el idioma del corazón"),
    "fr": ("château fenêtre garçon marseille", "le bonheur est dans le jardin"),
    "de": ("mädchen straße frühling hamburg", "übung macht den meister"),
    "it": ("città finestra giardino venezia", "la felicità è una cosa semplice"),
    "pt": ("coração janela pássaro lisboa", "a união faz a força"),
    "nl": ("vakantie fiets reünie rotterdam", "de aanhouder wint altijd"),
    "pl": ("książka żółty wiosna warszawa", "ćwiczenie czyni mistrza"),
    "cs": ("příroda zahrada kočka olomouc", "všude dobře doma nejlépe"),
    "ru": ("ребёнок солнце дерево москва", "ты нашёл все слова"),
}


def plain(text):
    return "".join(map(letters.without_accent, text))


def discovered(grid, **options):
    return [word.word for word in solve(grid, **options).discovered]


def test_a_language_is_known_by_code_or_name():
    assert list(SAMPLES) == list(LANGUAGES)
    assert (language_of("Dutch").code, language_of("NL").name) == ("nl", "Dutch")
    with pytest.raises(PuzzleError, match=r"Klingon.*en \(English\).*ru \(Russian\)"):
        language_of("Klingon")


@pytest.mark.parametrize(("code", "file"), [("nl", "words-nl.txt"), ("en", "words-en.txt")])
def test_a_missing_file_is_named_and_can_be_supplied(tmp_path, code, file):
    language = language_of(code, str(tmp_path))
    with pytest.raises(FileNotFoundError) as error:
        message_of("computer", language)
    assert error.value.filename == str(tmp_path / file)
    shutil.copy(Path(DATA, file), tmp_path)
    assert message_of("qzkvxjwpfmb", language) is None


def test_the_pairs_are_read_only_for_a_message(tmp_path):
    english = language_of("en", str(tmp_path))
    shutil.copy(Path(DATA, "words-en.txt"), tmp_path)
    with pytest.raises(FileNotFoundError, match=r"pairs-en\.txt"):
        message_of("computer", english)
    assert Path(shutil.copy(Path(DATA, "pairs-en.txt"), tmp_path)).stat().st_size < 150_000
    assert message_of("computer", english) == "computer"


@pytest.mark.parametrize(
    "message",
    [
        "meet me at the bridge noon",
        "call me at home",
        "you are a star",
        "the key is under the mat",
        "what are you looking at",
        "the pen is mightier than the sword",
        "you dialed 5483",
    ],
)
def test_english_words_that_go_together(message):
    assert solve(["owl" + message.replace(" ", "").upper()], ["owl"]).message == message


def test_the_longest_english_word_needs_only_scowl(tmp_path):
    shutil.copy(Path(DATA, "english.txt"), tmp_path)
    for available in "jupiter", "einstein", ascii_lowercase:
        assert language_of("en", str(tmp_path)).dictionary.longest(available) == BuiltIn().longest(available)


@pytest.mark.parametrize(("code", "word"), [("nl", "vakantie"), ("pl", "książka"), ("de", "straße"), ("ru", "солнце")])
def test_the_longest_word_is_in_the_language(code, word):
    assert language_of(code).dictionary.longest(word[::-1]) == word


@pytest.mark.parametrize(
    ("code", "junk"),
    [
        *[("nl", "through"), ("es", "https"), ("fr", "xviii"), ("fr", "etc"), ("nl", "sept")],
        *[("de", "london"), ("de", "hamburg"), ("de", "hamburgs"), ("de", "jürgen"), ("de", "schweden")],
        *[("es", "brasil"), ("pt", "lisboa"), ("pl", "berlin"), ("ru", "франция")],
    ],
)
def test_the_longest_word_is_no_name_and_no_junk(code, junk):
    assert language_of(code).dictionary.longest(junk) != junk


@pytest.mark.parametrize(("code", "word"), [("de", "fuchs"), ("de", "wald"), ("es", "rosa"), ("nl", "november")])
def test_a_word_that_is_also_a_name_can_be_the_longest(code, word):
    assert language_of(code).dictionary.longest(word) == word


@pytest.mark.parametrize("spell", [str, plain])
@pytest.mark.parametrize("code", SAMPLES)
def test_each_language_with_and_without_accents(code, spell):
    words, message = SAMPLES[code]
    rows, planted = plant(12, 12, spell(words).split(), random.Random(1), spell(words + message).replace(" ", ""))
    assert len(planted) == 4
    assert set(planted) <= set(map(spell, discovered(rows, language=code)[:8]))
    assert message_of(spell(message).replace(" ", "").upper(), language_of(code)) == spell(message)


def test_umlauts_may_be_spelled_out_and_a_cell_may_be_long():
    assert discovered(["xmaedchenq"], language="de")[0] == "mädchen"
    assert message_of("vielglueckfuerdich", language_of("de")) == "viel glueck fuer dich"
    assert discovered([["v", "r", "ij", "d", "a", "g"], list("qxqxqx")], language="nl")[0] == "vrijdag"


def test_discovery_knows_names():
    names = ["jupiter", "london", "monday", "einstein", "venus"]
    solution = solve(plant(15, 15, names, random.Random(2), ascii_lowercase)[0])
    assert set(names) <= {word.word for word in solution.shown}


@pytest.mark.parametrize(
    ("code", "names"), [("de", "botsuana palau wiebke"), ("ru", "эритрея тувалу ирма"), ("es", "taiwán niue clotilde")]
)
def test_discovery_knows_rare_countries_and_first_names(code, names):
    rows = plant(15, 15, names.split(), random.Random(2), SAMPLES[code][1].replace(" ", "") + names.replace(" ", ""))[0]
    assert set(names.split()) <= set(discovered(rows, language=code))


def test_a_popular_word_is_not_hidden_by_a_rarer_one_around_it():
    rows = plant(15, 15, ["replaces"], random.Random(3), ascii_lowercase)[0]
    assert {"replaces", "places"} <= set(discovered(rows))


def test_where_planted_words_keep_apart_one_that_crosses_them_ranks_lower():
    # TEAM is the commoner word, but it is made of the first letters of the others.
    rows = ["tortoisezq", "elephantqz", "antelopezq", "mosquitoqz", *["zqzqzqzqzq"] * 3, "zqztamezqz"]
    found = discovered(rows)
    assert found.index("tame") < found.index("team")


def test_a_word_is_not_hidden_by_a_chance_ending():
    rows = plant(15, 15, ["towns", "sunset"], random.Random(3), ascii_lowercase)[0]
    found = discovered(rows)
    assert {"town", "towns", "sunset"} <= set(found[:6])
    assert {"suns", "unset"}.isdisjoint(found)


def test_the_shortest_length():
    rows = ["qfoxz", "horse"]
    assert discovered(rows) == ["horse"]
    assert discovered(rows, shortest=3)[:2] == ["horse", "fox"]
    assert discovered(rows, shortest=6) == []


def test_a_large_grid_is_searched_alike():
    rows = plant(60, 60, ["strawberry", "einstein"], random.Random(4), ascii_lowercase)[0]
    assert discovered(rows)[:2] == ["strawberry", "einstein"]


@pytest.mark.parametrize(
    ("unused", "message"),
    [
        ("holiday", "holiday"),
        ("youhavefoundthetreasureqzkxvjwp", "you have found the treasure"),
        ("youhavefoundthetreasurexxxx", "you have found the treasure"),
        ("thetreasureishiddeninxqzvbehindthechurch", "the treasure is hidden in xqzv behind the church"),
        ("walk250stepsnorthfromthebridge", "walk 250 steps north from the bridge"),
        ("dontforgettosmile", "dont forget to smile"),
        ("", None),
        ("hahahaha", None),
        ("1234567890", None),
        ("καλημέρακόσμε", None),
        ("theqzkxvjwpfmb", None),
    ],
)
def test_the_message(unused, message):
    assert message_of(unused, language_of("en")) == message


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("it", "siamo tutti d accordo"),  # DACCORDO is a frequent misspelling
        ("it", "qui c è un gatto nero"),  # CE is a word, and CÈ is not
        ("fr", "il nage dans l eau claire"),  # not LE AU
        ("pt", "ela come muito pouco"),  # COM E is no phrase
        ("ru", "он ничего не заподозрит"),  # a rare form of a common verb
    ],
)
def test_words_are_not_joined_or_cut(code, message):
    assert message_of(message.replace(" ", ""), language_of(code)) == message


def test_a_long_message_is_read_to_its_end():
    message = " ".join(["the treasure is hidden behind the church"] * 20)
    assert message_of(message.replace(" ", ""), language_of("en")) == message


def test_a_text_puzzle_does_not_import_numpy():
    script = "import sys, wordsquare; wordsquare.solve(['qgardenx'] * 8).to_dict(); sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], cwd=Path(DATA).parents[2], check=True)


@given(st.text(max_size=40))
def test_a_message_is_the_start_of_the_unused_letters(unused):
    message = message_of(unused, language_of("en")) or ""
    assert letters.lower(unused).replace(" ", "").startswith(message.replace(" ", ""))


@pytest.mark.parametrize("alphabet", [ascii_lowercase, "eeeeetttaaaoooiiinnnssshhrrddllcumwfgypb"])
def test_filler_is_no_message(alphabet):
    rng = random.Random(5)
    fillers = ["".join(rng.choices(alphabet, k=rng.randint(5, 100))) for _ in range(300)]
    assert sum(message_of(filler, language_of("en")) is not None for filler in fillers) <= 3


def test_a_million_letters_are_not_all_read():
    english, start = language_of("en"), time.process_time()
    assert message_of("".join(random.Random(6).choices(ascii_lowercase, k=10**6)), english) is None
    assert len(message_of("goodmorning" * 10**5, english).replace(" ", "")) <= MAX_LETTERS
    assert time.process_time() - start < 5
