"""Which lines of a list hold words.

A missing word and a heading are both absent from the grid, so only form can tell them apart, and a line is a word
unless one of `RULES` says that it is not. `found` is always the texts that are in the grid.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from ...language.phrases import ABOUT_WORDS, GLUE, WORDS, has_glue
from .entries import DIRECTED, Item

InGrid = Mapping[str, float]
Paragraph = list[Item]

TITLE_LINES = 2
"""So many entries, none of them in the grid, may be a title and a subtitle. More are a list."""
MOST_PARTS = 12
"""No phrase is longer, so these are enough to tell what a line is."""
_SAMPLE = 9
"""So many lines show how a list is laid out."""
_PATTERN = 3
"""Two lines that are alike are an accident."""
LONGEST_PHRASE = 3
"""A remark of no more parts than this could be an entry, as "Happy birthday!" could."""
LIST_HEADING = re.compile(rf"(?i)(?:hidden |find the |list of )?(?:{WORDS}) ?(?:bank|list|search|box|to find)?\W*$")
_NAMES_A_LIST = re.compile(rf"(?i)\w.*\b(?:{WORDS})\W*$|\b(?:{WORDS}) ?(?:bank|list|search|find|hunt|puzzle)")
KEY_HEADING = re.compile(r"(?i)\W*\b(?:answers?|key|solutions?|lösung|soluci[oó]n|respuestas|oplossing|ответы)\b")
_FORM_LABEL = re.compile(r"(?i)(?:name|date|class|score|level|difficulty|title|theme|size|direction|instruction)s?$")
_SPREAD_OUT = re.compile(r"(?:[^\W\d] +){2,}[^\W\d]\W*$")
NUMBERED = re.compile(r"(?:Page|Puzzle|Grade|Level|Week|Unit|Seite|P[aá]gina|PAGE|PUZZLE) ?#?\d+\w?$")
_PAGE = re.compile(r"(?i)(?:.*\W)?(?:page|p\.|no\.|seite|p[aá]gina) ?\d+\W*$|[-–—] ?\d+ ?[-–—]$|\d+(?: ?/ ?\d+)+$")
_MARKED_UP = re.compile(r"#+ |[-=~*]{2,}[^*]*[-=~]{2}$")
_BLANK = re.compile(r"\w:? ?_{3}")
_CREDIT = re.compile(r"(?i)://|\w\.(?:com|org|net)\b|©")
_COUNT = re.compile(r"(?i)\w+ \d+ \w\w \d+$|\d+ ?[x×] ?\d+$")
_CLASSIC = re.compile(r"[^\W\d]+[ \t]+[1-9]+")


class Listed(NamedTuple):
    """A line, as the rules see it."""

    item: Item
    whole: str
    text: str
    """Its first entry."""
    is_first: bool
    """In its paragraph."""
    found: InGrid


class Rule(NamedTuple):
    name: str
    example: str
    """A line that it leaves out, at the head of a paragraph."""
    holds: Callable[[Listed], object]
    even_if_found: bool = False


def _is_page_heading(line: Listed) -> bool:
    return line.is_first and bool(NUMBERED.match(line.whole) or (line.item.row.gap and _PAGE.match(line.whole)))


def _is_spread_out(line: Listed) -> bool:
    return (
        line.is_first and bool(_SPREAD_OUT.match(line.whole)) and line.text not in line.found and "?" not in line.whole
    )


def _is_sentence(line: Listed) -> bool:
    ending = line.whole.rstrip('"*_')[-1:]
    is_closed = len(line.text.split()) > (2 if ending == "." else 1) and ending in ".!?"
    return is_closed and (is_prose(line.text) or (line.is_first and not line.item.is_bulleted and ending != "?"))


def _is_running_text(line: Listed) -> bool:
    return len(line.text.split()) > 2 * LONGEST_PHRASE and is_prose(line.text) and has_glue(line.text, 2)


def _is_instruction(line: Listed) -> bool:
    is_long = len(line.text.split()) >= (LONGEST_PHRASE if line.is_first else LONGEST_PHRASE + 1)
    return is_long and not line.item.is_bulleted and bool(ABOUT_WORDS.search(line.text)) and has_glue(line.text)


def _is_list_heading(line: Listed) -> bool:
    return line.is_first and bool(LIST_HEADING.match(line.text)) and not has_word(line.item, line.found)


RULES = [
    Rule("a comment", "# OTTER", lambda line: line.whole.startswith(("# ", "#? ")), even_if_found=True),
    Rule("a page's heading", "Puzzle 12", _is_page_heading, even_if_found=True),
    Rule("a spread-out heading", "B E A S T S", _is_spread_out, even_if_found=True),
    Rule("a sentence", "Good luck!", _is_sentence),
    Rule("running text", "They may go up or down in any line", _is_running_text),
    Rule("an instruction", "Circle all the words", _is_instruction),
    Rule("a list's heading", "Word bank", _is_list_heading),
    Rule("an underlined heading", "Beasts\n------", lambda line: line.is_first and line.item.is_underlined),
    Rule("a marked-up heading", "== Beasts ==", lambda line: _MARKED_UP.match(line.whole)),
    Rule("a blank to fill in", "Name ______", lambda line: _BLANK.search(line.whole)),
    Rule("a credit", "www.example.org", lambda line: _CREDIT.search(line.whole)),
    Rule("a count or a size", "Sheet 1 of 2", lambda line: _COUNT.match(line.whole)),
    Rule("a page's number", "Page 3", lambda line: NUMBERED.match(line.whole)),
]


def sift(items: Sequence[Item], found: InGrid, *, ends_at_grid: bool) -> tuple[list[Item], list[Item]]:
    """The items that hold words, each with just those, and the ones left out that could be words all the same."""
    blocks = _with_labels_resolved(list(_without_keys(_blocks(items), found)), found)
    classic = _classic_lines(items)
    kept: list[Paragraph] = []
    doubted, headed = [], set()
    for block in blocks:
        rest = [
            item
            for item in block
            if item.entries and (item.row.line in classic or not any(rules_against(item, item is block[0], found)))
        ]
        lines = {item.row.line for item in rest}
        doubted += [item for item in block if item.entries and item.row.line not in lines and _may_be_phrase(item)]
        headings = _count_headings(rest, found)
        doubted += [item for item in rest[:headings] if not LIST_HEADING.match(item.entries[0])]
        if rest[headings:]:
            kept.append(_without_clues(rest[headings:], found))
            if not block[0].entries or LIST_HEADING.match(block[0].row.text):
                headed.add(kept[-1][0].row.line)
    for at in (-1, 0, 0):  # a footer, a title and a subtitle
        if len(kept) > 1 and kept[at][0].row.line not in headed and _is_title(kept, at, found, ends_at_grid):
            doubted += [item for item in kept.pop(at) if not has_word(item, found)]
    return [item for block in kept for item in block], doubted


def is_prose(text: str) -> bool:
    parts = text.split()
    return 2 * sum(map(str.islower, parts)) >= len(parts) > 1 and (parts[0].istitle() or has_glue(text))


def is_mostly_found(parts: Sequence[str], found: InGrid) -> bool:
    telling = [part for part in parts if not GLUE.fullmatch(part) and not (part.isdecimal() and part not in found)]
    return 2 * sum(map(found.__contains__, telling or parts)) > len(telling or parts)


def has_word(item: Item, found: InGrid) -> bool:
    entries = [entry for entry in item.entries if len(entry) > 2] or item.entries
    return any(entry in found or is_mostly_found(entry.split()[:MOST_PARTS], found) for entry in entries)


def _blocks(items: Sequence[Item]) -> list[Paragraph]:
    """More blank lines than usual begin a block, and so does a line that ends in a colon."""
    is_one_to_a_line = len(items) >= _PATTERN and all(
        len(" ".join(item.entries).split()) <= LONGEST_PHRASE for item in items[:_SAMPLE]
    )
    usual = min(item.row.gap for item in items[1:]) if is_one_to_a_line else 0
    blocks: list[Paragraph] = []
    for item in items:
        if not blocks or item.row.gap > usual or (item.label and not item.entries):
            blocks.append([])
        blocks[-1].append(item)
    return blocks


def rules_against(item: Item, is_first: bool, found: InGrid) -> Iterator[Rule]:
    line = Listed(item, item.row.text.strip(" \t,;|"), item.entries[0], is_first, found)
    if item.row.block or item.is_clue or (not is_first and (line.whole.isalpha() or DIRECTED.fullmatch(line.whole))):
        return
    is_found = has_word(item._replace(entries=[line.text]), found)
    yield from (rule for rule in RULES if (rule.even_if_found or not is_found) and rule.holds(line))


def _classic_lines(items: Sequence[Item]) -> set[int]:
    """Those in the form and case of most. Under OWL 6 and YAK 28, PAGE 5 is a word and Page 5 is not."""
    rows = [item.row for item in items if _CLASSIC.fullmatch(item.row.text.strip())]
    by_case = ({row.line for row in rows if case(row.text)} for case in (str.islower, str.isupper, str.istitle))
    return next((lines for lines in by_case if 2 * len(lines) > len(items) > 1), set())


def _may_be_phrase(item: Item) -> bool:
    text = item.row.text.strip()
    is_marked = (
        item.is_underlined or (LIST_HEADING.match(text) and text.lower() != "word") or re.search(r"[\d_#©:=]", text)
    )
    return text.startswith("#? ") or (len(text.split()) <= LONGEST_PHRASE and not is_marked and "." not in text[:-1])


def _count_headings(block: Paragraph, found: InGrid) -> int:
    """How many first lines head a block: up to "Word bank", or one bare entry over bullets or over rows of several."""
    bare = 0
    for item in block[: min(TITLE_LINES + 1, len(block) - 1)]:
        if item.is_bulleted or item.label or item.is_clue or len(item.entries) > 1 or has_word(item, found):
            break
        bare += 1
        if LIST_HEADING.match(item.entries[0]):
            return bare
    rest = block[1 : 1 + 2 * _SAMPLE]
    if not bare or sum(len(item.entries) for item in rest) < 2:
        return 0
    widths = [sum(not entry.isdecimal() for entry in item.entries) for item in rest[:-1] or rest]
    is_continued = re.search(r"\w, *$", block[0].row.text)
    is_over_several = min(widths) > 1 and max(len(rest), widths[0]) >= _PATTERN and not is_continued
    return int(
        is_over_several or all(item.is_bulleted for item in rest) or bool(_NAMES_A_LIST.search(block[0].row.text))
    )


def _is_title(blocks: list[Paragraph], at: int, found: InGrid, ends_at_grid: bool) -> bool:
    """Whether the first or last block is one line that stands apart from a longer list, as a title or a footer does."""
    item, text = blocks[at][0], blocks[at][0].entries[0]
    beside = [entry for block in (blocks[-2:-1] if at else blocks[1:]) for other in block for entry in other.entries]
    if len(blocks[at]) > 1 or item.is_bulleted or (item.label and at) or (not item.label and len(item.entries) > 1):
        return False
    if has_word(item, found):  # a title can be on the list as well
        return not at and len(beside) >= _PATTERN and text.lower() in map(str.lower, beside)
    is_grouped = sum(len(block) > 1 for block in blocks) > 1
    is_list = len(" ".join(beside[:_PATTERN]).split()) > 1 - at
    return (
        is_list
        and (bool(item.label) or not text.islower())
        and (not at or " " in text or (ends_at_grid and not is_grouped))
    )


def _without_keys(blocks: list[Paragraph], found: InGrid) -> Iterator[Paragraph]:
    """A key repeats the list: with places, under a heading that says so, or all over again on a second page."""
    listed: set[str] = set()
    is_announced = False
    for block in blocks:
        repeats = [item for item in block if _repeats(item, listed, found)] if listed else []
        is_named = bool(listed and KEY_HEADING.match(block[0].row.text)) and block[0].row.text not in found
        adds_places = any(item.has_places or "".join(item.entries[:1]).lower() not in listed for item in repeats)
        entries = {entry.lower() for item in block[1:] for entry in item.entries}
        is_all_again = entries == listed and bool(ABOUT_WORDS.search(block[0].row.text))
        is_key = is_named or is_announced or is_all_again or (adds_places and 2 * len(repeats) > len(block) - 2)
        is_announced = is_named and len(block) == 1 and not repeats and block is not blocks[-1]
        if not (is_announced or (repeats and is_key)):
            yield block
            listed |= entries | {entry.lower() for entry in block[0].entries}
            listed |= {item.label.lower() for item in block if item.label in found}


def _repeats(item: Item, listed: set[str], found: InGrid) -> bool:
    """True of "CAT", "TAC (1, 2)", "CAT: row 1" and "CAT NE" once CAT is listed, but not of CAT FLAP."""
    text = "".join(item.entries[:1])
    if text.lower() in listed or item.label.lower() in listed or (item.has_places and text.lower()[::-1] in listed):
        return True
    has_place = text not in found and re.search(r"\w\d|\d\W+\w| [NSEW]{1,2}$", " ".join(item.entries))
    return bool(has_place) and not listed.isdisjoint(
        accumulate(text.lower().split()[: LONGEST_PHRASE + 1], "{} {}".format)
    )


def _with_labels_resolved(blocks: list[Paragraph], found: InGrid) -> list[Paragraph]:
    """Decide for all lines at once between "OWL: a night bird", "Birds: OWL, WREN" and "apple - POMME"."""
    labelled = [item for block in blocks for item in block if item.label and item.entries]
    in_labels = sum(item.label in found for item in labelled)
    in_entries = sum(all(entry in found for entry in item.entries) for item in labelled)
    clues = sum(len(item.entries) == 1 and not _FORM_LABEL.match(item.label) for item in labelled)
    labels_are_words = in_labels > in_entries or (not in_entries and clues >= _PATTERN)
    labels_are_clues = in_entries > max(1, _PATTERN * in_labels)  # a short clue may be in the grid by chance

    def resolved(item: Item) -> list[str]:
        is_heading = item.label not in found and (has_word(item, found) or ABOUT_WORDS.search(item.label))
        is_single = len(item.entries) == 1
        if is_single and labels_are_clues and item.label not in found and ":" not in item.row.text:
            return item.entries
        if is_single and ":" not in item.row.text and (2 * in_entries >= in_labels > 0 or not labels_are_words):
            return [item.label, *item.entries]  # "cat - dog"
        if labels_are_words and is_single:
            return [item.label, *filter(str.isdecimal, item.entries)]
        if item.label not in found and _FORM_LABEL.match(item.label) and not is_heading:
            return []
        return [item.label] if labels_are_words and not (is_heading and len(item.entries) > 2) else item.entries

    return [
        [item._replace(entries=resolved(item)) if item.label and item.entries else item for item in block]
        for block in blocks
    ]


def _without_clues(items: Paragraph, found: InGrid) -> Paragraph:
    """A column of a table holds clues or categories if none of it is in the grid, and it is sentences or repeats."""
    if len(items) < _PATTERN or len(items[-1].entries) < 2 or len({len(item.entries) for item in items}) > 1:
        return items

    def is_clues(column: Sequence[str]) -> bool:
        sentences = sum(len(text.split()) > LONGEST_PHRASE - is_prose(text) for text in column)
        is_unlike = 2 * sentences > len(column) or (2 * len(set(column)) <= len(column) and not column[-1].isdecimal())
        return is_unlike and not any(map(found.__contains__, column))

    columns = zip(*(item.entries for item in items), strict=True)
    keep = [at for at, column in enumerate(columns) if not is_clues(column)]
    return [item._replace(entries=[item.entries[at] for at in keep]) for item in items] if keep else items
