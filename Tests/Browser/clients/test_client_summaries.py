"""Every public declaration of VacancyClient starts its documentation with a summary of one line."""

import re

import pytest
from harness import ROOT

PUBLIC = re.compile(r"(@\w+ )*(public|open) ")
OPENS_PUBLIC_MEMBERS = re.compile(r"public (indirect )?(enum|protocol|extension) .*\{$")
MEMBER = re.compile(r"(case|func|var|let|init|subscript|associatedtype|static)\b")


def public_lines(lines):
    """The numbers of the lines that declare something public. An enum's cases are so without saying it."""
    scopes = []
    for number, line in enumerate(lines):
        text = line.strip()
        indent = len(line) - len(line.lstrip())
        if text and scopes and indent <= scopes[-1][0]:
            scopes.pop()
        is_member = scopes and indent == scopes[-1][0] + 2 and MEMBER.match(text)
        if PUBLIC.match(text) or (is_member and (scopes[-1][1] != "enum" or text.startswith("case "))):
            yield number
        if opened := OPENS_PUBLIC_MEMBERS.match(text):
            scopes.append((indent, opened[2]))


def without_summary(source):
    lines = source.splitlines()
    faulty = []
    for number in public_lines(lines):
        summary = ""
        for above in reversed(lines[:number]):
            if above.strip().startswith("///"):
                summary = above
            elif not re.fullmatch(r"\s*@\w+", above):
                break
        declares_several_cases = re.match(r"\s*case \w+, ", lines[number])
        if not summary.endswith(".") or declares_several_cases:
            faulty.append(lines[number].strip())
    return faulty


def test_every_public_declaration_has_a_summary():
    sources = {path.name: path.read_text() for path in (ROOT / "Sources/VacancyClient").rglob("*.swift")}
    assert sum(len(list(public_lines(source.splitlines()))) for source in sources.values()) > 400
    assert [(name, line) for name, source in sources.items() for line in without_summary(source)] == []


@pytest.mark.parametrize(
    ("source", "faulty"),
    [
        ("/// A thing.\n@MainActor\npublic class Thing {\n  let hidden = 1\n}", []),
        ("/// A thing.\npublic struct Thing {\n  public let bare: Int\n}", ["public let bare: Int"]),
        ("/// A summary that runs\n/// over two lines.\npublic func run() {}", ["public func run() {}"]),
        ("/// A kind.\npublic enum Kind {\n  case bare\n  var hidden: Int { 1 }\n}", ["case bare"]),
        ("/// A kind.\npublic enum Kind {\n  /// Both.\n  case one, two\n}", ["case one, two"]),
        ("/// A source.\npublic protocol Source {\n  func bare()\n}", ["func bare()"]),
    ],
)
def test_control_what_the_check_notices(source, faulty):
    assert without_summary(source) == faulty
