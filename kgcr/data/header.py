"""Column names, in a file's header or a DataFrame."""

import re
from collections.abc import Iterable

ROLES = ("head", "relation", "tail")
Columns = dict[str, int]  # role → position in a row, in the order of ROLES
IN_ORDER: Columns = {role: position for position, role in enumerate(ROLES)}

# Best first: beside `head`, a column `source` is more likely the fact's provenance.
_NAMES = {
    "head": "head subject subj source src from entity1 e1 h s",
    "relation": "relation predicate rel pred relationship property relationtype edgetype type r p",
    "tail": "tail object obj target dst to entity2 e2 t o",
}
_SUFFIXES = ("", "entity", "label", "name", "id")


def named_columns(names: Iterable[object]) -> Columns:
    """The roles that `names` name, in any letter case and with any spacing."""
    plain = [re.sub(r"^#|[\s_-]", "", str(name).casefold()) for name in names]
    columns = {}
    for role, words in _NAMES.items():
        spellings = [
            word + end for word in words.split() for end in _SUFFIXES if word[1:] or not end
        ]
        if name := next(filter(plain.__contains__, spellings), None):
            columns[role] = plain.index(name)
    return columns
