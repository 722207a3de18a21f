"""The Pascal front end: lark, then the typed tree."""
