"""Holds a form's parameters against the types in Stripe's own SDK."""

import re
import types
import typing
from functools import cache
from urllib.parse import parse_qsl

import typing_extensions
from stripe import RequestOptions, StripeContext

NAMES_IN_OPTIONS = {"StripeContext": StripeContext, "Mapping": typing.Mapping}


class InvalidParameter(Exception):
    pass


def nested(form):
    """`a[0][b]=1` becomes `{"a": {"0": {"b": "1"}}}`."""
    root = {}
    for name, value in parse_qsl(form, keep_blank_values=True, strict_parsing=bool(form), errors="strict"):
        *parents, last = re.findall(r"[^\[\]]+", name)
        node = root
        for parent in parents:
            node = node.setdefault(parent, {})
        if last in node:
            raise InvalidParameter(f"{name} is given twice")
        node[last] = value
    return root


@cache
def members(typed_dict):
    """Its types by name, and the names that are required. The SDK's options for a call are no parameters."""
    hints = typing_extensions.get_type_hints(typed_dict, localns=NAMES_IN_OPTIONS, include_extras=True)
    hints = {name: hint for name, hint in hints.items() if name not in RequestOptions.__annotations__}
    optional = {name for name, hint in hints.items() if typing.get_origin(hint) is typing_extensions.NotRequired}
    bare = {name: typing.get_args(hint)[0] if name in optional else hint for name, hint in hints.items()}
    return bare, set(hints) - optional


def typed(value, hint, path=""):
    """The value as that type has it."""
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin in (typing.Union, types.UnionType):
        # The SDK adds `str` to each list of choices, for those of later versions. Ours is pinned.
        has_choices = any(typing.get_origin(each) is typing.Literal for each in arguments)
        for choice in (each for each in arguments if not (has_choices and each is str)):
            try:
                return typed(value, choice, path)
            except InvalidParameter:
                continue
    elif isinstance(value, dict):
        if typing_extensions.is_typeddict(hint):
            known, required = members(hint)
            if wrong := (set(value) - set(known)) | (required - set(value)):
                raise InvalidParameter(f"{path} has, or lacks, {sorted(wrong)}")
            return {name: typed(each, known[name], f"{path}[{name}]") for name, each in value.items()}
        if origin is list and list(value) == [str(index) for index in range(len(value))]:
            return [typed(each, arguments[0], f"{path}[{index}]") for index, each in value.items()]
        if origin is dict:
            return {name: typed(each, arguments[1], f"{path}[{name}]") for name, each in value.items()}
    elif origin is typing.Literal and value in arguments or hint is str and value:
        return value
    elif hint is int and re.fullmatch(r"-?\d+", value):
        return int(value)
    elif hint is bool and value.lower() in ("true", "false"):
        return value.lower() == "true"
    raise InvalidParameter(f"{path} cannot be {value!r}")
