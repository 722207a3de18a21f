"""Seeded streams, random program shapes, and redrawing until a question is worth asking."""
