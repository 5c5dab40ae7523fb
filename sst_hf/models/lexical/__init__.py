"""The scorer that weighs words."""
