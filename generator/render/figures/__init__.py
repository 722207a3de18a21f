"""One module for each sort of picture. They take plain data, and know nothing of the solver."""
