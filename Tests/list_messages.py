"""Prints every template of a `Message` as JSON, by its code: the catalogue to translate.

Only the compiler knows which literals are messages, so it is asked for each module's syntax tree.
Name a module to list only that one and those beneath it.

With `--write`, it writes the console's catalogue `words/server.js` instead: the templates that staff
read as they stand, which are all but those in `words/messages.js` and `messages/groups.js`.
"""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import console_words

ROOT = Path(__file__).resolve().parent.parent
LITERAL = re.compile(r'string_literal_expr [^\n]*?type="(?:Wording\.)?Message" location=(\S+?):(\d+):(\d+)')
# What the build's plugins would write.
GENERATED = "let embeddedFiles: [(name: String, text: String)] = []\nlet builtCommit: String? = nil\n"
SKIP_BODIES = "-experimental-skip-non-inlinable-function-bodies-without-types"
ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "0": "\0", "\n": ""}
CATALOGUE_HEAD = """// @ts-check
// The server's messages that staff read as they stand. Do not edit: `python3 Tests/list_messages.py --write` makes it.

import { catalogue } from "../core/language.js";

export const say = catalogue({
"""


def run(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def syntax_tree(options: list[str | Path], files: list[Path]) -> str:
    """The driver would check the whole module again for each file, so this goes past it."""
    command = ["swiftc", "-frontend", "-dump-ast", *options]
    for file in files:
        command += ["-primary-file", file]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        sys.exit("\n".join(re.findall(r"(?m)^\S*error: .*|^\S+ error: .*", result.stderr)))
    return result.stderr + result.stdout


def modules(top: str) -> list[str]:
    """The Swift modules that `top` needs, each after those that it needs itself."""
    package = json.loads(run("swift", "package", "dump-package"))
    needs = {
        target["name"]: [dependency["byName"][0] for dependency in target["dependencies"]]
        for target in package["targets"]
    }
    ordered: list[str] = []

    def visit(name: str) -> None:
        if name not in ordered:
            for needed in needs[name]:
                visit(needed)
            ordered.append(name)

    visit(top)
    return [name for name in ordered if sources(name)]


def sources(module: str) -> list[Path]:
    return sorted((ROOT / "Sources" / module).rglob("*.swift"))


def literals(top: str, scratch: Path) -> Iterator[str]:
    """For each message, the source text from its opening quote on."""
    generated = scratch / "Generated.swift"
    generated.write_text(GENERATED)
    compiler = ["-swift-version", "6", "-package-name", "vacancy", "-I", scratch]
    compiler += run("pkg-config", "--cflags-only-I", "libxml-2.0").split()
    for module_map in (ROOT / "Sources").glob("*/module.modulemap"):
        compiler += ["-I", module_map.parent]
    for module in modules(top):
        options = [*compiler, "-module-name", module, generated]
        files = sources(module)
        if module != top:
            output = ["-emit-module", "-emit-module-path", scratch / f"{module}.swiftmodule"]
            run("swiftc", "-wmo", *options, *files, *output, "-Xfrontend", SKIP_BODIES)
        if (scratch / "Wording.swiftmodule").exists():
            for path, line, column in set(LITERAL.findall(syntax_tree(options, files))):
                lines = Path(path).read_bytes().splitlines(keepends=True)
                yield b"".join(lines[int(line) - 1 :])[int(column) - 1 :].decode()


def read_literal(source: str, start: int = 0) -> tuple[str, int]:
    """The template of the literal at an index, and the index after it."""
    if source.startswith('#"', start):
        end = source.index('"#', start + 2)
        return source[start + 2 : end], end + 2
    quote = '"""' if source.startswith('"""', start) else '"'
    index = start + len(quote)
    template = ""
    arguments = 0
    while not source.startswith(quote, index):
        if source.startswith("\\(", index):
            index = end_of_brackets(source, index + 1)
            template += f"{{{arguments}}}"
            arguments += 1
        elif source[index] == "\\":
            template += ESCAPES.get(source[index + 1], source[index + 1])
            index += 2
        else:
            template += source[index]
            index += 1
        if source[index - 1] == "\n":
            while source[index] == " ":
                index += 1
    return (template[1:-1] if quote == '"""' else template), index + len(quote)


def end_of_brackets(source: str, start: int) -> int:
    index = start + 1
    while source[index] != ")":
        if source[index] == '"':
            index = read_literal(source, index)[1]
        elif source[index] == "(":
            index = end_of_brackets(source, index)
        else:
            index += 1
    return index + 1


def code(template: str) -> str:
    """The same as `Phrase.code`."""
    digest = 0x811C9DC5
    for byte in template.encode():
        digest = (digest ^ byte) * 0x01000193 % 2**32
    words = re.findall("[a-z]+", template.lower())
    return "_".join([*words[:4], f"{digest:x}"])


def all_templates(top: str = "VacancyAPI") -> dict[str, str]:
    # That of `Message(verbatim:)` is in no literal.
    templates = {"{0}"}
    with tempfile.TemporaryDirectory() as scratch:
        templates.update(read_literal(source)[0] for source in literals(top, Path(scratch)))
    if len(templates) == 1:
        sys.exit("No message was found. The form of the compiler's tree may have changed.")
    return dict(sorted((code(template), template) for template in templates))


def read_as_they_stand(templates: dict[str, str]) -> dict[str, str]:
    """The entries of `words/server.js`. The console sets what it quotes in curved marks."""
    reworded = console_words.english()["messages"]
    grouped = {code for codes in console_words.groups().values() for code in codes}
    return {
        f"phrase_{code}": re.sub(r"'(\{\d+\})'", r"“\1”", template)
        for code, template in templates.items()
        if template != "{0}" and code not in grouped and f"phrase_{code}" not in reworded
    }


def write_catalogue(templates: dict[str, str]) -> None:
    path = console_words.CONSOLE / "words/server.js"
    entries = read_as_they_stand(templates).items()
    lines = "".join(f"  {key}: {json.dumps(text, ensure_ascii=False)},\n" for key, text in entries)
    path.write_text(f'{CATALOGUE_HEAD}{lines}}}, "server");\n')
    run(console_words.DENO, "fmt", "--quiet", path)


def main() -> None:
    if sys.argv[1:] == ["--write"]:
        write_catalogue(all_templates())
    else:
        print(json.dumps(all_templates(*sys.argv[1:]), ensure_ascii=False, indent=2))


if __name__ == "__main__":
    main()
