"""The key itself: the same bytes as a hand-out's `instructor/key.json`."""

from generator.key import Key, encode_key


def export(key: Key, jobs: int | None = None) -> bytes:
    return encode_key(key)
