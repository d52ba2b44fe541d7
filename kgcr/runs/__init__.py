"""Run folders: how a trained model is built, stored, opened and judged."""
