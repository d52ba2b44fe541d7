"""Models and losses by name, read from their source so that planning never imports torch.

A *reference* is a built-in name such as `complex`, or `FILE.py:Class` for a user's own.
"""

import ast
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Literal

from kgcr.errors import KgcrError, unknown

Kind = Literal["model", "loss"]
PACKAGE = Path(__file__).parents[1]

# name: (file in the package, class, title in tables)
BUILT_IN: dict[Kind, dict[str, tuple[str, str, str]]] = {
    "model": {
        "transe": ("models/distance.py", "TransE", "TransE"),
        "transh": ("models/distance.py", "TransH", "TransH"),
        "transd": ("models/distance.py", "TransD", "TransD"),
        "distmult": ("models/bilinear.py", "DistMult", "DistMult"),
        "complex": ("models/bilinear.py", "ComplEx", "ComplEx"),
        "analogy": ("models/bilinear.py", "Analogy", "ANALOGY"),
        "simple": ("models/bilinear.py", "SimplE", "SimplE"),
        "pairre": ("models/distance.py", "PairRE", "PairRE"),
        "compounde": ("models/distance.py", "CompoundE", "CompoundE"),
    },
    "loss": {
        "margin": ("losses.py", "Margin", "Margin"),
        "ll": ("losses.py", "LogLikelihood", "LL"),
        "rank": ("losses.py", "Rank", "Rank"),
        "rr": ("losses.py", "RR", "RR"),
        "crr": ("losses.py", "CRR", "CRR"),
        "crr-no-transform": ("losses.py", "CRRNoTransform", "CRR w/o T"),
        "ce": ("losses.py", "CrossEntropy", "CE"),
    },
}


@dataclass(frozen=True)
class Component:
    """A model or a loss: what it is called and where it is defined."""

    kind: Kind
    name: str  # in paths, selectors and CSV
    title: str  # in tables and figures
    file: Path
    class_name: str
    built_in: bool

    @cached_property
    def definitions(self) -> list[ast.stmt]:
        """The class and all that it uses from the top level of its file, in the file's order."""
        try:
            statements = ast.parse(self.file.read_bytes(), self.file).body
        except (OSError, SyntaxError) as error:
            raise KgcrError(f"cannot read the {self.kind} {self.title}: {error}") from None
        classes = [s.name for s in statements if isinstance(s, ast.ClassDef)]
        if self.class_name not in classes:
            raise KgcrError(f"{self.file}: {unknown('class', self.class_name, classes)}")
        needed = {self.class_name}
        while True:
            used = [s for s in statements if _names_defined(s) & needed]
            names = {n.id for s in used for n in ast.walk(s) if isinstance(n, ast.Name)}
            if names <= needed:
                return used
            needed |= names

    @cached_property
    def hyperparameters(self) -> frozenset[str]:
        """The annotated attributes of the class and of its bases, such as `tau: float = 0.1`."""
        classes = {s.name: s for s in self.definitions if isinstance(s, ast.ClassDef)}
        found = _annotated(classes, self.class_name)
        return found if self.built_in else found | self._inherited_from_package(classes)

    def _inherited_from_package(self, classes: dict[str, ast.ClassDef]) -> frozenset[str]:
        bases = {ast.unparse(b).rpartition(".")[2] for c in classes.values() for b in c.bases}
        parents = [name for name, entry in BUILT_IN[self.kind].items() if entry[1] in bases]
        return frozenset().union(*(component(self.kind, p).hyperparameters for p in parents))


def component(kind: Kind, reference: str) -> Component:
    """Look a reference up. No code is run, and no file is read until it is needed."""
    file, colon, class_name = reference.rpartition(":")
    if colon:
        edited = Path(file).stat().st_mtime_ns if Path(file).is_file() else None
        return _own(kind, Path(file), class_name, Path.cwd(), edited)
    if reference.endswith(".py"):
        raise KgcrError(f"name the {kind}'s class too, as in {reference}:ClassName")
    name = reference.lower()
    if name not in BUILT_IN[kind]:
        raise KgcrError(unknown(kind, reference, BUILT_IN[kind]))
    return _built_in(kind, name)


@cache
def _built_in(kind: Kind, name: str) -> Component:
    file, class_name, title = BUILT_IN[kind][name]
    return Component(kind, name, title, PACKAGE / file, class_name, True)


@cache
def _own(kind: Kind, file: Path, class_name: str, *_version: object) -> Component:
    """Remembered until the file is edited, as it may be between two calls from a notebook."""
    return Component(kind, class_name.lower(), class_name, file, class_name, False)


def _names_defined(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.ClassDef | ast.FunctionDef):
        return {statement.name}
    names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def _annotated(classes: dict[str, ast.ClassDef], name: str) -> frozenset[str]:
    if name not in classes:
        return frozenset()
    own = frozenset(
        ast.unparse(line.target)
        for line in classes[name].body
        if isinstance(line, ast.AnnAssign) and "ClassVar" not in ast.unparse(line.annotation)
    )
    return own.union(*(_annotated(classes, ast.unparse(base)) for base in classes[name].bases))
