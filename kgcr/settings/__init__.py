"""Typed settings, shared by the Python API, the command line and `config.yaml`. No torch here."""
