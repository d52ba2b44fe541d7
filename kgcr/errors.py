"""The errors that KGCR explains in one message, with no traceback."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

_MOST_CHOICES_LISTED = 12


class KgcrError(Exception):
    """Something the user can put right; the message names the cause."""


class NonFiniteError(KgcrError):
    """A loss or score is NaN or infinite, so no rank computed from it could be trusted."""


@contextmanager
def naming(run: object) -> Iterator[None]:
    """Say which run a non-finite value came from."""
    try:
        yield
    except NonFiniteError as error:
        raise NonFiniteError(f"{run}: {error}") from None


def unknown(kind: str, name: str, choices: Iterable[str]) -> str:
    """Say that `name` is not among `choices`, and suggest the nearest ones."""
    by_folded = {choice.casefold(): choice for choice in choices}
    nearest = get_close_matches(name.casefold(), by_folded, n=3)
    message = f"unknown {kind} {name!r}"
    if nearest:
        return f"{message}; did you mean {' or '.join(repr(by_folded[n]) for n in nearest)}?"
    if len(by_folded) <= _MOST_CHOICES_LISTED:
        return f"{message}; choose from {', '.join(by_folded.values())}"
    return message
