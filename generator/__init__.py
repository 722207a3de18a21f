"""Draws, solves, prints and exports worksheets on run-time storage."""
