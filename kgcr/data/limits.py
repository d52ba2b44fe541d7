"""The largest input that is read. Each limit stops a wrong or hostile file early."""

from kgcr.errors import KgcrError

LABEL_CHARACTERS = 2_000
LINE_CHARACTERS = 100_000
FILE_CHARACTERS = 2_000_000_000  # after decompression
FILE_LINES = 25_000_000
DOWNLOAD_BYTES = 500_000_000  # of a benchmark's archive, and of what it expands to
# ENTITIES² × RELATIONS is below 2⁶³, so a triple packs into one integer.
ENTITIES = 5_000_000
RELATIONS = 100_000


def check(where: object, amount: int, limit: int, unit: str) -> None:
    if amount > limit:
        raise KgcrError(f"{where} is over the limit of {limit:,} {unit}")


def check_label(label: str, what: str) -> None:
    if not label:
        raise KgcrError(f"{what} is empty")
    check(what, len(label), LABEL_CHARACTERS, "characters in a label")
