"""Reads the console's catalogues, and holds translations against them.

`python3 Tests/console_words.py de` prints what the German translation lacks or has wrong, with the English.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
CONSOLE = ROOT / "Web/admin"
DENO = ROOT / ".build/venv/bin/deno"
# In each of the seven languages. Any further form, such as that for millions, falls back on `other`.
PLURAL_FORMS = {"one", "other"}

Phrase = str | dict[str, str]
Catalogues = dict[str, dict[str, Phrase]]


def evaluate(script: str) -> Any:
    """What a script logs as JSON."""
    command = [DENO, "run", "--quiet", "--no-config", "-"]
    return json.loads(subprocess.run(command, input=script, check=True, stdout=subprocess.PIPE, text=True).stdout)


def english() -> Catalogues:
    """By the name that each catalogue gives itself."""
    script = "const all = {}; const catalogue = (phrases, name) => all[name] = phrases;\n"
    for path in sorted((CONSOLE / "words").glob("*.js")):
        script += path.read_text().partition("export const say =")[2]
    return evaluate(script + "console.log(JSON.stringify(all));")


def groups() -> dict[str, list[str]]:
    """The codes of the server's templates that have no entry of their own."""
    script = (CONSOLE / "messages/groups.js").read_text()
    return evaluate(script + "console.log(JSON.stringify({ FOR_PROGRAMS, LEFT_OUT, ...SAID_ALIKE }));")


def kinds() -> dict[str, list[str]]:
    return evaluate((CONSOLE / "messages/kinds.js").read_text() + "console.log(JSON.stringify(KINDS));")


def translation(language: str) -> Catalogues:
    files = sorted((CONSOLE / "translations" / language).glob("*.json"))
    return {path.stem: json.loads(path.read_text()) for path in files}


def forms(phrase: Phrase) -> list[str]:
    return [phrase] if isinstance(phrase, str) else list(phrase.values())


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"\{(\w+)\}", text))


def entry_flaws(key: str, model: Phrase, phrase: Phrase) -> Iterator[str]:
    wanted = placeholders(forms(model)[-1])
    is_plural = isinstance(model, dict)
    if is_plural or isinstance(phrase, dict):
        if not (is_plural or "n" in wanted or key.startswith("phrase_")):
            yield "has plural forms, and no number to choose one"
        for form in sorted(PLURAL_FORMS - (set(phrase) if isinstance(phrase, dict) else set())):
            yield f"lacks the plural form {form}"
    for form, text in phrase.items() if isinstance(phrase, dict) else [("other", phrase)]:
        # "One night" may do without its number, and a plural may name one that the English does not.
        optional = {"n"} if form == "one" or (is_plural and "n" not in wanted) else set()
        if not text.strip():
            yield "is empty"
        elif placeholders(text) - optional != wanted - optional:
            yield f"has the placeholders {sorted(placeholders(text))}, and needs {sorted(wanted)}"


def flaws(models: Catalogues, translated: Catalogues) -> Iterator[str]:
    for name in sorted(models.keys() | translated.keys()):
        model, phrases = models.get(name, {}), translated.get(name, {})
        for key in sorted(model.keys() | phrases.keys()):
            if key not in phrases:
                yield f"{name}.json: {key} is missing: {json.dumps(model[key], ensure_ascii=False)}"
            elif key not in model:
                yield f"{name}.json: {key} is surplus"
            else:
                yield from (f"{name}.json: {key} {flaw}" for flaw in entry_flaws(key, model[key], phrases[key]))


if __name__ == "__main__":
    found = list(flaws(english(), translation(sys.argv[1])))
    print(*found, f"{len(found)} to mend.", sep="\n")
    sys.exit(bool(found))
