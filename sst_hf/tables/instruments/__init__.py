"""Instrument files and rubrics."""
