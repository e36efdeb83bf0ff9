"""The page's Python is trimmed. Sending it every kind of input proves that no module is missing there."""

import json
import random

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


def check(app, calls):
    """The page's replies are those of the Python that runs this test."""
    app.page.route("**/python.js", lambda route: route.fulfill(path=ROOT / "static" / "runtime" / "python.js"))
    here = web.Bridge(DATA)
    expected = [json.loads(here.call(*call)) for call in calls]
    for call, reply, wanted in zip(calls, json.loads(app.page.evaluate(CALLS, calls)), expected, strict=True):
        assert reply == wanted, call


def test_every_layout_and_error(app):
    puzzles = [(grid, LIST) for grid in GRIDS.values()] + [(PACKED, words) for words in LISTS.values()]
    puzzles += [(text, "") for text in TOGETHER.values()] + [(text, "xyz") for text, _ in SHAPES.values()]
    puzzles += [(grid, words) for grid, words, _ in SCRIPTS.values()]
    calls = [call for puzzle in puzzles for call in (["solve", *puzzle, "{}"], ["details"], ["review"], ["table"])]
    calls += [["solve", grid, words or "", "{}"] for grid, words, _ in ERRORS.values()]
    odd = ["['\\N{BULLET}', '\\d']", "x = ['é' 'a', (]", "é = ['ab', 'cd']", "[" * 5000 + "]" * 5000, "a" * 4_000_001]
    check(app, calls + [["solve", grid, "ab", "{}"] for grid in odd])


def test_every_option(app):
    many = "\n".join(f"{a}{b}{c}er" for a in "otbhw" for b in "taedr" for c in "tdrgeoinlmcuwxyz")
    calls = []
    for options in [{}, {"directions": "26"}, *({name: True} for name in ("once", "wrap", "bend", "discover"))]:
        for words in "", LIST + "\nB?DGER\nBADGAR", many:
            calls += [["solve", PACKED, words, json.dumps(options)], ["details"], ["review"], ["table"]]
    for language in "nl", "ru":
        calls += [["solve", PACKED, "", json.dumps({"language": language, "shortest": 3})], ["details"], ["review"]]
    calls += [["use_dictionary", "é.dic", "2\nzèbre/S\nfunk/S"], ["solve", PACKED, "", "{}"], ["details"]]
    calls += [
        ["edit", PACKED, "", '{"directions": "5"}', '{"add": ["wren"]}'],
        ["sort_files", json.dumps([["a", LIST], ["b", PACKED]]), ""],
        ["is_stray", LIST, PACKED, "abc"],
        ["check_size", "big.txt", 1 << 27],
    ]
    check(app, calls + [["solve", grid, "ab 5", '{"strict": true}'] for grid in ("ab\ncd", "ab\nC")])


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
    calls = [["solve", "\n".join(rows), "\n".join([*words, "?ea?e"]), '{"wrap": true}'], ["details"]]
    for is_offline, is_fetched in (True, True), (False, True), (False, False):
        site.broken.clear()
        site.broken.update({"sieve.zip": b""} if is_offline else {})
        site.asked.clear()
        check(app, calls)
        readers = [path.rpartition("/")[2] for path in site.asked if "/readers/" in path]
        assert set(readers) <= {"sieve.zip"}
        assert bool(readers) == is_fetched
