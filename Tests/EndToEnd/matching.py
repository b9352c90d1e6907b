"""Compares an answer with what is expected of it. Answers may gain fields, so only the expected ones are read."""


def differences(actual, expected, path):
    if isinstance(expected, dict) and isinstance(actual, dict):
        for name, value in expected.items():
            if name in actual:
                yield from differences(actual[name], value, f"{path}.{name}")
            else:
                yield f"{path}.{name} is missing"
    elif isinstance(expected, list) and isinstance(actual, list) and len(actual) == len(expected):
        for index, pair in enumerate(zip(actual, expected, strict=True)):
            yield from differences(*pair, f"{path}[{index}]")
    elif type(actual) is not type(expected) or actual != expected:
        yield f"{path} is {actual!r:.500}, not {expected!r:.500}"


def assert_matches(actual, expected, context=""):
    __tracebackhide__ = True
    found = list(differences(actual, expected, "answer"))
    assert not found, "\n".join([*found[:6], f"{len(found)} in all. {context}"])
