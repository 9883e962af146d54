"""The options of a request. The service checks them."""

from collections.abc import Collection, Mapping
from typing import Literal, TypedDict

OnError = Literal["fail", "report"]
SERVICE_NAMES = {"on_error": "onError", "tree_source": "treeSource"}


class Options(TypedDict, total=False):
    quality: Literal["fast", "best"]
    tree_source: Literal["treebank", "parser"]
    only: Collection[str]
    split: Literal["auto", "lines", "none"]
    details: bool
    kinds: Collection[str]
    language: str
    model: str
    decoder: str
    on_error: OnError


def request_fields(options: Mapping[str, object]) -> dict[str, object]:
    """The options under the service's names."""
    if options.get("on_error", "fail") not in ("fail", "report"):
        raise ValueError('on_error must be "fail" or "report".')
    if options.get("offsets", "codepoints") != "codepoints":
        raise ValueError("Offsets always count code points, as Python's strings do. Leave out offsets.")
    return {SERVICE_NAMES.get(name, name): value for name, value in options.items()}
