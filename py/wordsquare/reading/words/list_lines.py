"""Which lines of a list hold words.

A missing word and a heading are both absent from the grid, so only form can tell them apart, and a line is a word
unless its form says that it is not. `found` is always the texts that are in the grid.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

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
_NEVER = re.compile(
    r"(?i)^#+ |^[-=~*]{2,}[^*]*[-=~]{2}$"  # a marked-up heading
    r"|\w:? ?_{3}|://|\w\.(?:com|org|net)\b|©"  # a blank to fill in, or a credit
    r"|^\w+ \d+ \w\w \d+$|^\d+ ?[x×] ?\d+$"
)


def sift(items: Sequence[Item], found: InGrid, *, ends_at_grid: bool) -> tuple[list[Item], list[Item]]:
    """The items that hold words, each with just those, and the ones left out that could be words all the same."""
    blocks = _with_labels_resolved(list(_without_keys(_blocks(items), found)), found)
    kept: list[Paragraph] = []
    doubted, headed = [], set()
    for block in blocks:
        rest = [item for item in block if item.entries and not _is_remark(item, item is block[0], found)]
        lines = {item.row.line for item in rest}
        doubted += [item for item in block if item.entries and item.row.line not in lines and _may_be_phrase(item)]
        headings = _count_headings(rest, found)
        doubted += [item for item in rest[:headings] if not LIST_HEADING.match(item.entries[0])]
        if rest[headings:]:
            kept.append(_without_clues(rest[headings:], found))
            if not block[0].entries or LIST_HEADING.match(block[0].row.text):
                headed.add(kept[-1][0].row.line)
    for at in (-1, *[0] * TITLE_LINES):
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


def _is_remark(item: Item, is_first: bool, found: InGrid) -> bool:
    """An instruction, a heading that is marked as one, or something that only a form or a footer has."""
    text, whole = item.entries[0], item.row.text.strip(" \t,;|")
    if item.row.block or (not is_first and (whole.isalpha() or DIRECTED.fullmatch(whole))):
        return False
    is_numbered = NUMBERED.match(whole) or (item.row.gap and _PAGE.match(whole))
    is_heading = is_numbered or (_SPREAD_OUT.match(whole) and text not in found)
    if whole.startswith(("# ", "#? ")) or (is_first and is_heading):
        return True
    if has_word(item._replace(entries=[text]), found):
        return False
    parts, ending = text.split(), whole.rstrip('"*_')[-1:]
    is_closed = len(parts) > 1 + (ending == ".") and ending in ".!?"
    is_sentence = is_closed and (is_prose(text) or (is_first and not item.is_bulleted and ending != "?"))
    is_running_text = len(parts) > 2 * LONGEST_PHRASE and is_prose(text) and has_glue(text, 2)
    is_instruction = (
        len(parts) > LONGEST_PHRASE - is_first and not item.is_bulleted and ABOUT_WORDS.search(text) and has_glue(text)
    )
    is_column_heading = is_first and LIST_HEADING.match(text) and not has_word(item, found)
    is_marked = (is_first and item.is_underlined) or _NEVER.search(whole) or NUMBERED.match(whole)
    return any([is_sentence, is_running_text, is_instruction, is_column_heading, is_marked])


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
        if item.is_bulleted or item.label or len(item.entries) > 1 or has_word(item, found):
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
    if not listed.isdisjoint([text.lower(), item.label.lower(), text.lower()[::-1] * item.has_places]):
        return True
    has_place = text not in found and re.search(r"\w\d|\d\W+\w| [NSEW]{1,2}$", " ".join(item.entries))
    return bool(has_place) and not listed.isdisjoint(
        accumulate(text.lower().split()[: LONGEST_PHRASE + 1], "{} {}".format)
    )


def _with_labels_resolved(blocks: list[Paragraph], found: InGrid) -> list[Paragraph]:
    """Decide for all lines at once between "word: clue" and "Heading: words"."""
    labelled = [item for block in blocks for item in block if item.label and item.entries]
    in_labels = sum(item.label in found for item in labelled)
    in_entries = sum(all(entry in found for entry in item.entries) for item in labelled)
    clues = sum(len(item.entries) == 1 and not _FORM_LABEL.match(item.label) for item in labelled)
    labels_are_words = in_labels > in_entries or (not in_entries and clues >= _PATTERN)

    def resolved(item: Item) -> list[str]:
        is_heading = item.label not in found and (has_word(item, found) or ABOUT_WORDS.search(item.label))
        is_single = len(item.entries) == 1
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
