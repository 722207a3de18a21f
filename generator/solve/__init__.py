"""`exgen solve`: the reference solver on an instructor's own program. `api` is the way in from Python."""
