"""A lab's own tests in the app: making them, keeping them, and giving each its own page."""
