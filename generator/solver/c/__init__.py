"""The C front end: a pass over the tokens, then pycparser, then the typed tree."""
