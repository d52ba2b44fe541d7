"""The fixed split of one list of triples into train, valid and test."""

import hashlib

import numpy as np

from kgcr.data.graph import Triples
from kgcr.errors import KgcrError

HELD_OUT_SHARE = 0.1
MOST_HELD_OUT = 20_000  # more would slow ranking and tell nothing new


def split_triples(triples: Triples, origin: str) -> tuple[Triples, Triples, Triples]:
    """Split sorted, distinct triples so that train holds every entity and relation."""
    # A hash, because NumPy's generators may change their streams between versions.
    noise = np.frombuffer(hashlib.shake_128(b"kgcr").digest(8 * len(triples)), "<u8")
    order = np.argsort(noise, kind="stable")
    positions = np.arange(len(triples))
    needed = np.zeros(len(triples), bool)
    for columns in (triples.T[::2], triples.T[1:2]):
        first_use = np.full(columns.max() + 1, len(triples) - 1)
        for column in columns:
            np.minimum.at(first_use, column[order], positions)
        needed[first_use] = True
    spare = order[~needed]

    wanted = max(1, int(HELD_OUT_SHARE * len(triples)))
    size = min(wanted, MOST_HELD_OUT, len(spare) // 2)
    if size == 0:
        raise KgcrError(
            f"cannot split {origin}: train needs {needed.sum():,} of its {len(triples):,} triples "
            "to hold every entity and relation, which leaves too few for valid and test. Entities "
            "must occur in several triples, unlike the points of a star: add triples, or give a "
            "folder with your own train, valid and test files"
        )
    # Early spare triples are mostly those of hubs; the last ones are an even sample.
    held_out = spare[-2 * size :]
    train = np.delete(triples, held_out, axis=0)
    return train, triples[np.sort(held_out[::2])], triples[np.sort(held_out[1::2])]
