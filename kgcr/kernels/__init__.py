"""The few operations that deserve more than ordinary PyTorch. Each takes tensors on any device."""
