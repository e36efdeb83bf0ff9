"""As much of a page's own styles as says what is shown."""

import re
from collections import defaultdict
from contextlib import suppress
from typing import Any, NamedTuple

from justhtml import SelectorError, matches

_DECLARATION = re.compile(r"(?<![\w-])(display|visibility|white-space)\s*:\s*([\w-]+)")
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|<!--|-->", re.DOTALL)
_NAME = re.compile(r"[.#]?[\w-]+")


class Style(NamedTuple):
    is_absent: bool
    """It does not even keep its place."""
    is_hidden: bool
    is_inline: bool
    keeps_spaces: bool


class Styles:
    def __init__(self, root: Any) -> None:
        self._rules: defaultdict[str, list[tuple[tuple[int, ...], str, str]]] = defaultdict(list)
        """By the last name in the selector, so that few are tried on each element."""
        sheets = [sheet for sheet in root.query("style") if sheet.attrs.get("media") != "print"]
        depth, before = 0, ""
        text = _COMMENT.sub("", "".join(sheet.to_text() for sheet in sheets))
        for at, piece in enumerate(re.split(r"(?<=[{}])", text)):
            if piece.endswith("{"):
                depth, before = depth + 1, piece[:-1].rpartition(";")[2]
                continue
            # A deeper rule is for print or for some screens only.
            for selector in before.split(",") if depth == 1 and _DECLARATION.search(piece) else ():
                if names := _NAME.findall(selector):
                    weight = selector.count("#"), selector.count("."), len(names), at
                    self._rules[names[-1]].append((weight, selector.strip(), piece))
            depth, before = max(0, depth - 1), ""

    def of(self, node: Any) -> Style:
        declared = ["display: none"] if "hidden" in node.attrs else []
        classes = (node.attrs.get("class") or "").split()
        names = [node.name, f"#{node.attrs.get('id')}", *(f".{name}" for name in classes)] if self._rules else []
        for _, selector, declarations in sorted(rule for name in names for rule in self._rules.get(name, ())):
            with suppress(SelectorError):  # such as :hover, which does not hold on a page at rest
                if matches(node, selector):
                    declared.append(declarations)
        values = dict(_DECLARATION.findall(";".join([*declared, node.attrs.get("style") or ""]).lower()))
        display, visibility = values.get("display", ""), values.get("visibility")
        is_absent = display == "none" or visibility == "collapse"
        keeps_spaces = values.get("white-space", "").startswith("pre")
        return Style(is_absent, is_absent or visibility == "hidden", display.startswith("inline"), keeps_spaces)
