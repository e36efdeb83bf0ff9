"""The language is recognised without asking. The lists are model-written."""

import gzip
import random
import shutil
from pathlib import Path
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generate import plant
from wordsquare import PuzzleError, solve, solve_all
from wordsquare.cli import main
from wordsquare.language.dictionary import DATA
from wordsquare.language.languages import LANGUAGES, choice_of
from wordsquare.model import letters

HOMES = {
    "en": "kitchen window garden chair mirror blanket pillow stairs bedroom curtain bottle drawer",
    "es": "cocina ventana jardín silla espejo manta almohada escalera puerta cortina botella cuchillo",
    "fr": "cuisine fenêtre jardin chaise miroir couverture oreiller escalier chambre rideau bouteille couteau",
    "de": "küche fenster garten stuhl spiegel decke kissen treppe zimmer vorhang flasche schrank",
    "it": "cucina finestra giardino sedia specchio coperta cuscino scala stanza tenda bottiglia coltello",
    "pt": "cozinha janela jardim cadeira espelho cobertor almofada escada quarto cortina garrafa chave",
    "nl": "keuken raam tuin stoel spiegel deken kussen trap slaapkamer gordijn fles sleutel",
    "pl": "kuchnia okno ogród krzesło lustro kołdra poduszka schody sypialnia zasłona butelka szuflada",
    "cs": "kuchyně okno zahrada židle zrcadlo přikrývka polštář schody ložnice záclona láhev dveře",
    "ru": "кухня окно стул зеркало одеяло подушка лестница спальня штора бутылка ящик дверь",
}


def plain(text):
    return "".join(map(letters.without_accent, text))


def home(code, spell=str):
    filler = "абвгдежзиклмнопрстуфхцчшыэюя" if code == "ru" else ascii_lowercase
    return plant(15, 15, spell(HOMES[code]).split(), random.Random(1), filler)


@pytest.mark.parametrize("spell", [str, plain])
@pytest.mark.parametrize("code", LANGUAGES)
def test_by_the_list_and_by_the_grid(code, spell):
    rows, words = home(code, spell)
    assert (solve(rows, words[:8]).language, solve(rows).language) == (code, code)


def test_the_answer_is_in_that_language():
    rows, words = home("es")
    assert {"cocina", "ventana", "cuchillo"} <= {word.word for word in solve(rows).shown}
    solution = solve(rows, words)
    assert solution.to_dict()["language"] == "es" and "'built-in Spanish'" in str(solution)


def test_a_choice_and_a_dictionary_win():
    rows, words = home("es")
    assert solve(rows, words, language="Dutch").language == "nl"
    assert solve(rows, words, language=" Auto").language == "es"
    assert [word.word for word in solve(rows, None, ["silla", "table"]).discovered] == ["silla"]
    for wrong in "Klingon", None, 3:
        with pytest.raises(PuzzleError, match=r"Choose from auto, en"):
            solve(rows, words, language=wrong)


@pytest.mark.parametrize(
    "words",
    [
        "zebra gorilla panda koala llama puma cobra iguana jaguar impala",
        "banana mango papaya guava kiwi melon orange lemon tomato avocado",
        "aries taurus gemini cancer leo virgo libra scorpio sagittarius capricorn",
        "triceratops stegosaurus diplodocus allosaurus iguanodon pteranodon",
        "café piñata party balloon cake",
        "zqkw xjvz wkzq jzyk szwk czjw",
        "ήλιος θάλασσα βουνό",
        "ねこ いぬ 1234",
        "w????? z____",
    ],
)
def test_english_is_the_answer_when_nothing_decides(words):
    assert solve(["qzxv", "jkwq"], words.split()).language == "en"


def test_filler_alone_is_english():
    rng = random.Random(2)
    assert {solve(plant(side, side, [], rng, ascii_lowercase)[0]).language for side in range(1, 21)} == {"en"}


def test_the_grid_decides_where_the_list_cannot():
    rows, _ = home("de")
    assert [solve(rows, words).language for words in (["f??????"], ["hotel"])] == ["de", "de"]


@pytest.mark.parametrize("accent", "éñüçłř")
def test_one_stray_accent_decides_nothing(accent):
    for seed in range(10):
        rows, _ = plant(12, 12, ["hotel"], random.Random(seed), ascii_lowercase)
        assert solve([*rows, accent + rows[0][1:]], ["hotel"]).language == "en"


def test_the_fillers_accents_count():
    words = ["hotel", "radio", "piano", "tren"]
    assert [solve([row], words).language for row in ("qzxvjkw", "qéxvjkw", "ñáéíóúq")] == ["en", "en", "es"]


def test_each_puzzle_of_a_book_has_its_own(tmp_path, capsys):
    book = "\n\n".join("\n".join([*rows, "", *words]) for rows, words in map(home, ["fr", "en", "pl"]))
    assert [one.language for one in solve_all(book)] == ["fr", "en", "pl"]
    (tmp_path / "book").write_text(book, encoding="utf-8")
    main(["check", "--json", str(tmp_path / "book")])
    assert [line.partition('"language": "')[2][:2] for line in capsys.readouterr().out.splitlines()] == [
        "fr",
        "en",
        "pl",
    ]


def test_only_the_profiles_and_then_one_language_are_read(tmp_path):
    rows, words = home("it")
    solution = solve(rows, words, language=choice_of("auto", str(tmp_path)))
    assert all(word.count for word in solution.words) and solution.unused and solution.notes
    assert not (solution.verdict.missing or any(word.candidates for word in solution.words))
    for attribute, file in ("language", "profiles.txt"), ("longest", "words-it.txt"):
        with pytest.raises(FileNotFoundError, match=file):
            getattr(solution, attribute)
        shutil.copy(Path(DATA, file), tmp_path)
        assert getattr(solution, attribute)
    assert len(gzip.compress((tmp_path / "profiles.txt").read_bytes())) < 100_000


@given(st.lists(st.text(st.characters(categories=["L", "N"]), min_size=1, max_size=50), max_size=4))
def test_any_letters_have_a_language(words):
    assert solve([["ß", "ﷺ", "é", "QU"]] * 4, [f"x{word}x" for word in words]).language in LANGUAGES
