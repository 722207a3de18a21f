"""The key itself: the same bytes as a hand-out's `instructor/key.json`."""

from generator.key import encode_key as export

__all__ = ["export"]
