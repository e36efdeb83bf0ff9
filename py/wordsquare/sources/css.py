"""As much of a page's own styles as says what is shown, on the screen of a laptop."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from justhtml import SelectorError, matches

from .layout.flow import WHITE, Inks

_PROPERTIES = "display|visibility|white-space|opacity|font-size|position|text-shadow|grid-template-columns|color"
_DECLARATION = re.compile(rf"(?<![\w-])({_PROPERTIES}|background(?:-color|-image)?)\s*:\s*([^;}}!]*)(!?)")
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|<!--|-->", re.DOTALL)
_NAME = re.compile(r"[.#]?[\w-]+")
_WIDTH = re.compile(r"\((?:(min|max)-width:|width([<>])=?)(\d+\.?\d*)(px|r?em)\)")
_SCREEN, _EM = 1280, 16
_NOUGHT = re.compile(r"0(?:\.0*)?[a-z%]*")
_USUALLY_HIDDEN = ".hidden, .hide, .d-none, .is-hidden, .sr-only, .visually-hidden {display: none}"
"""What nearly every style sheet that has these names does with them."""
_OWN_COLOURS = {"a": "color: blue", "mark": "color: black; background: yellow", "button": "color: black"}


class Style(NamedTuple):
    is_absent: bool = False
    """It does not even keep its place."""
    is_hidden: bool = False
    is_inline: bool = False
    keeps_spaces: bool = False
    ink: str | None = "000000"
    ground: str | None = WHITE
    columns: int = 0


class Styles:
    def __init__(self, root: Any, inks: Inks) -> None:
        self._rules: defaultdict[str, list[tuple[tuple[int, ...], str, str]]] = defaultdict(list)
        """By the last name in the selector, so that few are tried on each element."""
        self._inks = inks
        sheets = [f"@media {one.attrs.get('media') or 'all'} {{{one.to_text()}}}" for one in root.query("style")]
        links = [link for link in root.query("link") if "stylesheet" in (link.attrs.get("rel") or "").lower()]
        is_partial = bool(links) or any("@import" in sheet for sheet in sheets)
        if is_partial:
            inks.note("has a style sheet in another file, so text that it hides may have been read.")
        self.outermost = Style(ink=None, ground=None) if is_partial else Style()
        self._is_partial = is_partial
        for at, (selectors, declarations) in enumerate(
            self._in_force([_USUALLY_HIDDEN, *sheets] if is_partial else sheets)
        ):
            for selector in selectors.split(","):
                if names := _NAME.findall(selector):
                    weight = selector.count("#"), selector.count("."), len(names), at
                    self._rules[names[-1]].append((weight, selector.strip(), declarations))

    def of(self, node: Any, outer: Style) -> Style:
        """`outer` is that of its parent."""
        values = self._declared(node)
        display, visibility = values.get("display", ""), values.get("visibility")
        is_absent = display == "none" or visibility == "collapse"
        is_hidden = is_absent or visibility == "hidden" or bool(_NOUGHT.fullmatch(values.get("opacity", "")))
        ink, ground = _colour(values.get("color", "inherit"), outer.ink), outer.ground
        # It may lie over something else, or be coloured by the style sheet that is not here.
        if values.get("position") in ("absolute", "fixed") or (self._is_partial and node.attrs.get("class")):
            ground = None
        if "background" in values and values["background"] not in ("none", "transparent"):
            ground = _colour(values["background"], ground)
        if values.get("color") == "transparent" or (_NOUGHT.fullmatch(values.get("font-size", "")) and _is_leaf(node)):
            ink = ground = ground or WHITE
        if values.get("text-shadow", "none") != "none":
            ink = None
        keeps_spaces = outer.keeps_spaces or values.get("white-space", "").startswith("pre")
        columns = re.fullmatch(r"repeat\(\s*(\d{1,4}),.*", values.get("grid-template-columns", ""))
        return Style(
            is_absent, is_hidden, "inline" in display, keeps_spaces, ink, ground, int(columns[1]) if columns else 0
        )

    def _declared(self, node: Any) -> dict[str, str]:
        attrs = node.attrs
        declared = [_OWN_COLOURS.get(node.name, ""), "display: none" if "hidden" in attrs else ""]
        for attribute, meaning in ("color", "color"), ("text", "color"), ("bgcolor", "background"), ("background",) * 2:
            if attrs.get(attribute):
                declared.append(f"{meaning}: {attrs[attribute]}")
        classes = (attrs.get("class") or "").split()
        names = [node.name, f"#{attrs.get('id')}", *(f".{name}" for name in classes)] if self._rules else []
        for _, selector, declarations in sorted(rule for name in names for rule in self._rules.get(name, ())):
            with suppress(SelectorError):  # such as :hover, which does not hold on a page at rest
                if matches(node, selector):
                    declared.append(declarations)
        found = _DECLARATION.findall(";".join([*declared, attrs.get("style") or ""]).lower())
        found.sort(key=lambda one: one[2])  # what is !important comes last
        return {"background" if name.startswith("back") else name: value.strip() for name, value, _ in found}

    def _in_force(self, sheets: list[str]) -> Iterator[tuple[str, str]]:
        """The selectors and the declarations of each rule."""
        for sheet in sheets:
            heads: list[str] = []
            for piece in re.split(r"(?<=[{}])", _COMMENT.sub("", sheet)):
                if piece.endswith("{"):
                    heads.append(piece[:-1].rpartition(";")[2].strip())
                elif heads and (selectors := heads.pop()) and _DECLARATION.search(piece):
                    verdicts = set(map(_holds, heads[:9]))
                    if verdicts <= {True}:
                        yield selectors, piece
                    elif False not in verdicts and re.search("display|visibility", piece):
                        self._inks.note("shows or hides text on some screens only. It was read without those rules.")


def _holds(condition: str) -> bool | None:
    """Of what a rule stands inside. None if that cannot be told."""
    kind, queries = re.split(r"(?<=\w)\b|\Z", condition.lower(), maxsplit=1)
    if kind != "@media":
        return kind in ("@layer", "@supports") or (False if kind.endswith("keyframes") else None)
    verdicts = set()
    for query in queries.split(","):
        terms = re.findall(r"\([^()]*\)|\w+", re.sub(r"\([^()]*\)", lambda term: term[0].replace(" ", ""), query))
        own = {_is_true(term) for term in terms if term not in ("only", "not", "and")}
        verdicts.add(None if None in own and False not in own else (False not in own) != ("not" in terms))
    return True if True in verdicts else None if None in verdicts else False


def _is_true(term: str) -> bool | None:
    if width := _WIDTH.fullmatch(term):
        pixels = float(width[3]) * (1 if width[4] == "px" else _EM)
        return pixels <= _SCREEN if width[1] == "min" or width[2] == ">" else pixels >= _SCREEN
    return None if term.startswith("(") else term in ("all", "screen")


def _colour(value: str, inherited: str | None) -> str | None:
    if value in ("inherit", "currentcolor"):
        return inherited
    if digits := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", value):
        return digits[1] or "".join(digit * 2 for digit in digits[2])
    if levels := re.fullmatch(r"rgba?\((\d{1,3})[ ,]+(\d{1,3})[ ,]+(\d{1,3})(?:[ ,/]+1)?\)", value):
        return "".join(f"{int(level):02x}" for level in levels.groups())
    return {"white": WHITE, "black": "000000"}.get(value, value) if value.isalpha() else None


def _is_leaf(node: Any) -> bool:
    """A size of nought is also how the gaps between children are closed."""
    return all(child.name == "#text" for child in node.children or ())
