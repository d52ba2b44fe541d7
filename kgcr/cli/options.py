"""Command-line options made from the settings' own definitions."""

import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, get_origin

import typer
lazy import yaml

from kgcr.errors import KgcrError
from kgcr.settings.schema import Settings

RunFolder = Annotated[Path, typer.Argument(metavar="RUN", help="A run folder.")]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace what is already there.")]
Code = Annotated[
    list[Path] | None,
    typer.Option(metavar="FILE", help="The file of the run's model, if that is your own."),
]
Command = Callable[..., None]


def with_settings(
    *schemas: type[Settings], only: tuple[str, ...] = ()
) -> Callable[[Command], Command]:
    """Give a command an option for each field. Those that were set arrive as `**settings`.

    Values stay text until the schema converts and checks them.
    """
    fields = {
        name: field
        for schema in reversed(schemas)
        for name, field in schema.model_fields.items()
        if name != "method" and (name in only or not only)
    }
    order = dict.fromkeys(
        name for schema in schemas for name in schema.model_fields if name in fields
    )

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_set_options(**arguments: Any) -> None:
            given = {k: v for k, v in arguments.items() if k not in fields or v is not None}
            if "options" in given:
                given["options"] = dict(_pair(text) for text in given["options"])
            command(**given)

        *own, _ = inspect.signature(command).parameters.values()
        options = [
            _option(name, fields[name].annotation, fields[name].description) for name in order
        ]
        with_set_options.__signature__ = inspect.Signature([*own, *options])  # type: ignore[attr-defined]
        return with_set_options

    return decorate


def _option(name: str, annotation: Any, description: str | None) -> inspect.Parameter:
    kind: Any
    if annotation is bool:
        kind = Annotated[bool | None, typer.Option(help=description)]
    elif get_origin(annotation) is dict:
        option = typer.Option("--option", metavar="NAME=VALUE", help=description)
        kind = Annotated[list[str] | None, option]
    elif get_origin(annotation) is tuple:
        kind = Annotated[list[str] | None, typer.Option(metavar="NAME", help=description)]
    else:
        kind = Annotated[str | None, typer.Option(metavar="VALUE", help=description)]
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=kind)


def _pair(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals:
        raise KgcrError(f"--option takes NAME=VALUE, not {text!r}")
    try:
        return name, yaml.safe_load(value)
    except yaml.YAMLError:
        return name, value
