"""What the page calls: `Bridge` is the way in."""

from .bridge import Bridge

__all__ = ["Bridge"]
