"""Fitting and teaching the lexical scorer."""
