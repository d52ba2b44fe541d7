"""A job's key: what it was asked to do and the code that did it, each as a hash."""

import ast
import hashlib
import json
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import Any

from kgcr.settings.components import BUILT_IN, PACKAGE, Component, component

# The modules that decide a trained model's numbers, beside its own model and loss.
TRAINING_CODE = (
    "models/base.py",
    "models/comparators.py",
    "ranking/*.py",
    "training/loop.py",
    "training/objective.py",
    "training/optimizers.py",
    "training/sampling.py",
    "training/sums.py",
)


def make_key(asked: Any, code: Any, parent: str = "-") -> str:
    """`<asked>-<code>`. A job that builds on another inherits each half of its `parent`'s key."""
    parent_asked, parent_code = parent.split("-")
    return f"{digest([parent_asked, asked])}-{digest([parent_code, code])[:8]}"


def without_code(key: str) -> str:
    return key.partition("-")[0]


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def component_code(part: Component) -> str:
    """A hash of a class and all that it uses from its file, and of built-in classes it names."""
    return _classes_code(part, *part.definitions)


@cache
def _classes_code(part: Component, *definitions: ast.stmt) -> str:
    used = []
    if not part.built_in:
        nodes = [node for definition in definitions for node in ast.walk(definition)]
        words = {getattr(node, field, None) for node in nodes for field in ("id", "attr")}
        built_in = [component(part.kind, name) for name in BUILT_IN[part.kind]]
        used = [other for other in built_in if other.class_name in words]
        if part.kind == "loss":
            used.append(replace(component("loss", "crr"), class_name="Loss"))
    return digest([_shape(definitions), *map(component_code, used)])


@cache
def package_code(*patterns: str) -> str:
    """A hash of the modules of KGCR that match the patterns."""
    files = sorted({file for pattern in patterns for file in PACKAGE.glob(pattern)})
    return digest([_shape(ast.parse(file.read_bytes()).body) for file in files])


def _shape(nodes: Iterable[Any]) -> list[Any]:
    """Syntax without layout, comments or docstrings.

    Empty fields are dropped because Python versions differ in which they have, and so does
    the text of `ast.dump`.
    """
    shape: list[Any] = []
    for node in nodes:
        if isinstance(node, ast.Constant):
            shape.append(repr(node.value))
        elif not isinstance(node, ast.AST):
            shape.append(node)
        elif not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
            fields = {
                name: _shape(value if isinstance(value, list) else [value])
                for name, value in ast.iter_fields(node)
                if value
            }
            shape.append([type(node).__name__, fields])
    return shape
