"""The page's Python is trimmed. Sending it every kind of input proves that no module is missing there."""

import json
import random
from types import SimpleNamespace

from cases import ERRORS, GRIDS, LIST, LISTS, PACKED, SCRIPTS, SHAPES, TOGETHER
from generate import common_words, plant
from sitebuild.tools import ROOT
from wordsquare import web
from wordsquare.language.dictionary import DATA

CALLS = """async (calls) => {
  const { call } = await import(new URL("python.js", location).href);
  const replies = [];
  for (const [method, ...args] of calls) {
    if (method === "read_file") args[1] = new Uint8Array(args[1]);
    const refusal = ({ message, cause }) => ({ error: message, where: cause });
    replies.push(await call(method, args).then((result) => ({ result }), refusal));
  }
  return JSON.stringify(replies);
}"""


class Bytes(list):
    def to_bytes(self):
        return bytes(self)


def as_object(value):
    is_plain = not isinstance(value, dict)
    return value if is_plain else SimpleNamespace(**{name: as_object(one) for name, one in value.items()})


def about(grid, words, *methods, dictionary=None, **rules):
    texts = {"grid": grid, "words": words, "rules": json.dumps(rules), "dictionary": dictionary}
    question = texts | {"id": str(hash(str(texts))), "scan": "", "isTyping": False}
    return [[method, question] for method in methods or ("solved", "details", "review", "verdict", "table")]


def check(app, calls):
    """The page's replies are those of the Python that runs this test."""
    app.page.route("**/python.js", lambda route: route.fulfill(path=ROOT / "static" / "runtime" / "python.js"))
    here = web.Bridge(DATA)
    expected = [json.loads(here.call(*map(as_object, call))) for call in calls]
    for call, reply, wanted in zip(calls, json.loads(app.page.evaluate(CALLS, calls)), expected, strict=True):
        assert reply == wanted, call


def test_every_layout_and_error(app):
    puzzles = [(grid, LIST) for grid in GRIDS.values()] + [(PACKED, words) for words in LISTS.values()]
    puzzles += [(text, "") for text in TOGETHER.values()] + [(text, "xyz") for text, _ in SHAPES.values()]
    puzzles += [(grid, words) for grid, words, _ in SCRIPTS.values()]
    calls = [call for puzzle in puzzles for call in about(*puzzle)]
    calls += [about(grid, words or "", "solved")[0] for grid, words, _ in ERRORS.values()]
    odd = ["['\\N{BULLET}', '\\d']", "x = ['é' 'a', (]", "é = ['ab', 'cd']", "[" * 5000 + "]" * 5000, "a" * 4_000_001]
    check(app, calls + [about(grid, "ab", "solved")[0] for grid in odd])


def test_every_option(app):
    many = "\n".join(f"{a}{b}{c}er" for a in "otbhw" for b in "taedr" for c in "tdrgeoinlmcuwxyz")
    calls = []
    for options in [{}, {"directions": "26"}, *({name: True} for name in ("once", "wrap", "bend", "discover"))]:
        for words in "", LIST + "\nB?DGER\nBADGAR", many:
            calls += about(PACKED, words, **options)
    for language in "nl", "ru":
        calls += about(PACKED, "", language=language, shortest=3)
    calls += about(PACKED, "", dictionary={"id": "1", "name": "é.dic", "text": "2\nzèbre/S\nfunk/S"})
    ((_, question),) = about(PACKED, LIST + "\nB?DGER\nBADGAR", "cover")
    calls += [
        ["cover", question],
        ["edit", question, '{"add": ["wren"]}'],
        ["repair", question, "null"],
        *(["close_up", question, json.dumps(["listed", place, ""])] for place in range(8)),
        *(["close_up", question, json.dumps(["typed", -1, text])] for text in ("heron", "he*", "Bird (5)")),
        ["sort_files", json.dumps([["a", LIST], ["b", PACKED]]), ""],
        ["is_stray", LIST, PACKED, "abc"],
        ["check_size", "big.txt", 1 << 27],
    ]
    check(app, calls + [about(grid, "ab 5", "solved", strict=True)[0] for grid in ("ab\ncd", "ab\nC")])


def test_every_encoding(app):
    text = "añ€ кот αβγ 中文 אבג กข\r\nzoo"
    offered = app["#encoding option"].evaluate_all("(options) => options.map(({ value }) => value)")[1:]
    files = [(text.encode(name, "ignore"), name) for name in offered]
    files += [(text.encode(name, "ignore"), "") for name in ("utf-8", "utf-8-sig", "utf-16", "cp1252", "ascii")]
    files += [(b"\x81\xff\0", ""), (b"\xff", "utf-8"), (b"", ""), (b"# coding: koi8-r\n\xc1", "")]
    check(app, [["read_file", "f", Bytes(data), name, lenient] for data, name in files for lenient in (False, True)])


def test_a_large_search_fetches_numpy_and_does_without_it_offline(app, site):
    rng = random.Random(1)
    words = rng.sample(common_words(), 4000)
    rows = plant(300, 300, words[:3990], rng, "".join(words))[0]
    for is_offline, is_fetched in (True, True), (False, True), (False, False):
        site.broken.clear()
        site.broken.update({"sieve.zip": b""} if is_offline else {})
        site.asked.clear()
        listing = "\n".join([*words, "?ea?e"]) + "\n" * (is_offline + is_fetched)  # or the answer is remembered
        check(app, about("\n".join(rows), listing, "solved", "details", wrap=True))
        readers = [path.rpartition("/")[2] for path in site.asked if "/readers/" in path]
        assert set(readers) <= {"sieve.zip"}
        assert bool(readers) == is_fetched
