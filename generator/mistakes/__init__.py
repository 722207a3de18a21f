"""Misconceptions. Each overrides one of the solver's rules, and has a sentence in the message catalogue."""
