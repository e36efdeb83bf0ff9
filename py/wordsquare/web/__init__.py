"""What the page calls: `Page` is the way in."""

from .page import Page

__all__ = ["Page"]
