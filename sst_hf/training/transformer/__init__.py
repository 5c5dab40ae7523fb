"""Fine-tuning an encoder with `accelerate`."""
