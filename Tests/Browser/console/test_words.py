"""The console's catalogues hold all its words, and no others. `deno check` finds a missing entry or argument."""

import re

import pytest
from harness import ROOT

CONSOLE = ROOT / "Web/admin"
CATALOGUES = sorted((CONSOLE / "words").glob("*.js"))
SCRIPTS = {path: path.read_text() for path in CONSOLE.rglob("*.js") if path not in CATALOGUES}
COMMENT_OR_STRING = re.compile(r'/\*.*?\*/|(?<!\S)//[^\n]*|"((?:[^"\\\n]|\\.)*)"|`([^`\n]*)`', re.DOTALL)
CAPITALIZED_WORD = re.compile(r"(?<![\w-])[A-Z][a-z]+(?![\w-])")
SHAPE_OF_THE_API = re.compile(r'(?<=requestBounds\()"\w+"')
# Names of keys and headers, and the product's own.
NOT_PROSE = {"Enter", "Escape", "Delete", "Backspace", "Tab", "Home", "End", "Bearer", "Vacancy"}


@pytest.mark.parametrize("catalogue", CATALOGUES, ids=lambda path: path.stem)
def test_every_entry_is_used(catalogue):
    users = "".join(text for text in SCRIPTS.values() if f"/words/{catalogue.name}" in text)
    keys = re.findall(r"^  (\w+):", catalogue.read_text(), re.MULTILINE)
    said = set(re.findall(r'\bsay\w*\(\s*"(\w+)"', users))
    families = tuple(f"{family}_" for family in re.findall(r'\.forCode\(\s*"(\w+)"', users))
    assert keys
    assert [key for key in keys if key not in said and not key.startswith(families)] == []


def test_no_script_has_a_sentence_or_a_label_of_its_own():
    literals = [
        (path.name, "".join(quoted))
        for path, text in SCRIPTS.items()
        for quoted in COMMENT_OR_STRING.findall(SHAPE_OF_THE_API.sub("", text))
    ]
    assert [(name, text) for name, text in literals if set(CAPITALIZED_WORD.findall(text)) - NOT_PROSE] == []
