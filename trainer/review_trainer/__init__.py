"""Trains a LoRA adapter on the token ids that `review lab train` exports. See docs/training.md."""
