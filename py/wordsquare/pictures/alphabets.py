"""The shapes that the networks tell apart, and the letter that each is in each script."""

from string import ascii_uppercase, digits

ACCENTED = "ÀÁÂÃÄÅĀĂĄÆÇĆČĎĐÈÉÊËĒĖĘĚĞĢÌÍÎÏĪĮİĶĹĽĻŁÑŃŇŅÒÓÔÕÖŐØŒŔŘŚŠŞŤŢÙÚÛÜŪŮŰŲÝŹŻŽÞ"
_CYRILLIC = "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЄІЇҐЂЈЉЊЋЏЎ"
_GREEK = "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"
SCRIPTS = {
    "Latin": (ascii_uppercase + ACCENTED, (ascii_uppercase + ACCENTED.replace("İ", "")).lower() + "ßı"),
    "Cyrillic": (_CYRILLIC, _CYRILLIC.lower()),
    "Greek": (_GREEK, _GREEK.lower().replace("σ", "σς") + "άέήίόύώ"),
}
"""Each script's capitals and small letters."""
RARE = set(ACCENTED + ACCENTED.lower() + "ßıЁЄІЇҐЂЈЉЊЋЏЎёєіїґђјљњћџўάέήίόύώς") - set("i")
PUNCTUATION = " -',.:!?()&/"
NO_LETTER, OTHER_SCRIPT, BLOT = "\0", "\1", "\2"
PAIRS = {"Qu": "QU", "QU": "QU", "qu": "qu", "IJ": "IJ", "ij": "ij"}
"""Two letters in one cell, as they are printed and in the case of the grid that has them."""

_TWINS = dict(
    zip("АВЕЁКМНОРСТХІЇЈаеёорсухіїјΑΒΕΖΗΙΚΜΝΟΡΤΥΧΓΠΦοόκ", "ABEËKMHOPCTXIÏJaeëopcyxiïjABEZHIKMNOPTYXГПФoóк", strict=True)
)


def shape_of(letter: str) -> str:
    return _TWINS.get(letter, letter)


_LETTERS = list(dict.fromkeys(shape_of(letter) for cases in SCRIPTS.values() for letter in "".join(cases)))
CELL_SHAPES = [NO_LETTER, OTHER_SCRIPT, BLOT, *digits, *_LETTERS, *dict.fromkeys(PAIRS.values())]
LINE_SHAPES = [NO_LETTER, *PUNCTUATION, *digits, *_LETTERS]
