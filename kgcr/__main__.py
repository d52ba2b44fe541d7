"""`python -m kgcr` is `kgcr`."""

from kgcr.cli import main

main()
