"""Find files, read them, identify students, mark, apply overrides, report. Marks come from the key alone."""
