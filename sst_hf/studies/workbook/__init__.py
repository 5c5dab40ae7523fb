"""Reviewing in Excel: the workbook that goes out, and the scores that come back."""
