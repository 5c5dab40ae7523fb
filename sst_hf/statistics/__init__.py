"""Agreement and reliability, as typed results."""
