"""A text file as blocks of lines, in bounded memory."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from pathlib import Path

from kgcr.data import limits
from kgcr.errors import KgcrError

_BLOCK_CHARACTERS = 1 << 18


def read_lines(path: Path) -> Iterator[tuple[int, list[str]]]:
    """Yield blocks of lines without their ends, each with the number of its first line."""
    first, characters = 1, 0
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as stream:
            text = io.TextIOWrapper(stream, encoding=json.detect_encoding(stream.peek(4)))
            while block := text.read(_BLOCK_CHARACTERS) + text.readline(limits.LINE_CHARACTERS + 1):
                if "\0" in block:
                    raise KgcrError(f"{path} has NUL bytes, so is not text; save it as CSV UTF-8")
                lines = block.removesuffix("\n").split("\n")
                characters += len(block)
                limits.check(path, characters, limits.FILE_CHARACTERS, "characters")
                limits.check(path, first + len(lines) - 1, limits.FILE_LINES, "lines")
                longest = max(lines, key=len)
                where = f"{path}, line {first + lines.index(longest)}"
                limits.check(where, len(longest), limits.LINE_CHARACTERS, "characters in a line")
                yield first, lines
                first += len(lines)
    except UnicodeError:
        raise KgcrError(f"{path} is not UTF-8 text; save it as CSV UTF-8") from None
    except (OSError, EOFError, zlib.error) as error:
        raise KgcrError(f"cannot read {path}: {getattr(error, 'strerror', 0) or error}") from None
