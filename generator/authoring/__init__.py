"""Tools for those who write templates: list, new, preview, check and the schemas."""
