"""What must not reach a hotel's staff."""

import re

JARGON = {
    "a key or a variable": r"\w_\w",
    "a path": r"\w\[\d+\]|\b(rooms|plans|charges|guest|derived)\.\w",
    "JSON": r'[{}]|": |\bJSON\b|\b(null|true|false|undefined)\b',
    "an option": r"--\w|\w=",
    "a command": r"`|\bvacancy [a-z]",
    "seconds": r"\bseconds?\b(?<!a second)",
}


def jargon_in(text, codes=()):
    """`codes` are those of things that have a name."""
    patterns = JARGON | {f"the code {code}": rf"\b{code}\b" for code in codes}
    return [what for what, pattern in patterns.items() if re.search(pattern, text)]
