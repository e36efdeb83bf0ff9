"""A file's pages as they are read, each with the grids on it."""

from collections.abc import Callable, Collection
from functools import partial
from typing import TYPE_CHECKING

from ..model.errors import NoGrid, PuzzleError
from ..model.grid import Grid
from ..model.puzzle import Options
from ..model.scan import Area, Pixels, Scan
from ..search import Search
from ..search.lookup import evidence
from ..sources import Page, Source, pages_of
from . import sightings
from .cores import Ahead
from .sightings import Sighting
from .text import TextReader

if TYPE_CHECKING:
    from ..pictures import Picture

Decode = Callable[[str, bytes], Pixels]
_PICTURES_KEPT = 3


def by_pillow(name: str, content: bytes) -> Pixels:
    from ..sources.images import pixels_of  # noqa: PLC0415 - a document of text needs no Pillow

    return pixels_of(name, content)


class Survey:
    def __init__(self, source: Source, options: Options, decode: Decode, area: Area | None) -> None:
        self.name, self._decode, self._area = source.name, decode, area
        self.search = partial(Search, wrap=options.wrap, bend=options.bend)
        self.evidence = partial(_evidence, self.search)
        self.reader = TextReader(self.evidence, options)
        self.pages = pages_of(source, options.encoding, self.reader.notes)
        self.pictures: dict[int, Picture] = {}
        """The last few that were used, by the index of their page."""
        self.has_given_list = False
        """Then no picture is searched for one."""
        self._texts: dict[int, tuple[Page, list[Sighting]]] = {}
        self._seen: dict[int, list[Sighting]] = {}
        self._listed: dict[tuple[int, int], Scan] = {}
        self._ahead = Ahead(partial(_reader_of_pictures, source, options), len(self.pages))

    def picture(self, index: int) -> Picture:
        picture = self.pictures.pop(index) if index in self.pictures else self._opened_picture(index)
        self.pictures[index] = picture
        for old in list(self.pictures)[:-_PICTURES_KEPT]:
            del self.pictures[old]
        return picture

    def text_on(self, index: int) -> tuple[Page, list[Sighting]]:
        """Without looking at its picture."""
        if index not in self._texts:
            page = Page(index + 1)
            try:
                page = self.pages[index]
                grids = list(sightings.in_text(self.name, index, page, self.reader))
            except PuzzleError as error:
                grids = [sightings.faulty(index, error)]
            self._texts[index] = page, grids
        return self._texts[index]

    def on(self, index: int) -> tuple[Page, list[Sighting]]:
        page, grids = self.text_on(index)
        if page.picture and index not in self._seen:
            self._seen[index] = sightings.in_picture(index, page, lambda: self.picture(index).grids())
        return page, grids + self._seen.get(index, [])

    def with_list(self, index: int, nth: int) -> Scan:
        """A grid in a page's picture, with the list beside it. Its key asks again, many pages later."""
        if (index, nth) not in self._listed:
            self._listed[index, nth] = self.picture(index).with_list(nth, None, self.search)
        return self._listed[index, nth]

    def words_seen(self, index: int, grid: Grid | None) -> tuple[list[str], list[str]]:
        """The list that is alone in a page's picture, and the words that are crossed off it."""
        try:
            return self.picture(index).words(grid.cells() if grid else None)
        except NoGrid:  # it is too small to hold anything
            return [], []

    def pixels(self, page: Page) -> Pixels:
        assert page.picture
        picture = page.picture()
        return page.cropped(self._decode(self.name, picture)) if isinstance(picture, bytes) else picture

    def _opened_picture(self, index: int) -> Picture:
        from ..pictures import Picture  # noqa: PLC0415 - it needs NumPy

        if done := self._ahead.take(index):
            self._listed |= {(index, nth): scan for nth, scan in enumerate(done[1])}
            return done[0]
        page = self._texts[index][0] if index in self._texts else self.pages[index]
        return Picture(f"{self.name} ({page.name})" if page.name else self.name, self.pixels(page), self._area)


def _evidence(search: Callable[[Grid], Search], grid: Grid, texts: Collection[str]) -> dict[str, float]:
    return evidence(search(grid), texts) if texts else {}


def _reader_of_pictures(source: Source, options: Options) -> Callable[[int], tuple[Picture, list[Scan]] | None]:
    """For another process."""
    survey = Survey(source, options, by_pillow, None)

    def read(index: int) -> tuple[Picture, list[Scan]] | None:
        if not survey.text_on(index)[0].picture:
            return None
        picture = survey.picture(index)
        try:
            return picture, [survey.with_list(index, nth) for nth in range(len(picture.grids()))]
        except PuzzleError:
            return picture, []  # it knows why

    return read
