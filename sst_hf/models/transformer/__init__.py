"""A fine-tuned encoder as a scorer. Its modules need the `train` extra."""
