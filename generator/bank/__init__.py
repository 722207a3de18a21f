"""Loading and checking templates, assignments, ABIs and conventions."""
