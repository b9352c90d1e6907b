"""Compares two public interfaces of VacancyClient, as the compiler prints them."""

import re
import subprocess
from collections import defaultdict

TYPE = re.compile(r"(.*\b(?:struct|enum|class|actor|protocol|extension)) ([\w.]+)(<.*?>)?(?: : (.*?))?( where .*)?$")
CALL = re.compile(r".*?\b(?:func \S+? ?|init\??|subscript)(?:<.*?>)?\(")
# The module that declares a type is no part of what a caller writes.
MODULE = re.compile(r"\b(?:VacancyClient|Swift|_Concurrency|Foundation\w*)(?:\.|::)")


def printed_interface(source_root, folder):
    path = folder / "VacancyClient.swiftinterface"
    sources = sorted((source_root / "Sources/VacancyClient").rglob("*.swift"))
    module = ["-module-name", "VacancyClient", "-package-name", "vacancy", "-swift-version", "6"]
    printing = ["-typecheck", "-enable-library-evolution", "-suppress-warnings", "-emit-module-interface-path", path]
    done = subprocess.run(["swiftc", *module, *printing, *sources], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-3000:]
    return "".join(line for line in path.read_text().splitlines(keepends=True) if not line.startswith("//"))


def declarations(interface):
    """For each type, or each property with accessors, what is declared in it."""
    found = defaultdict(set)
    scopes = []
    for line in MODULE.sub("", interface).splitlines():
        text = line.strip().removesuffix("{}").removesuffix("{").strip()
        if text == "}":
            scopes.pop()
            continue
        if not text or text.startswith(("import ", "#")):
            continue
        scope = name = ".".join(scopes)
        if declared := TYPE.match(text):
            kind, name, generics, conformances, condition = declared.groups("")
            name += condition
            if kind != "extension":
                found[scope].add(f"{kind} {name}{generics}")
            own_scope = ".".join([*scopes, name])
            found[own_scope].update(f"conforms to {each}" for each in conformances.split(", ") if each)
        elif text.startswith("case "):
            found[scope].update(f"case {each}" for each in split_list(text.removeprefix("case ")))
        elif variable := re.match(r"(.*?)\b(let|var) (.*)", text):
            # Whether a property is stored or computed is hidden from its readers. Only a setter matters.
            name = f"{variable[1]}var {variable[3]}"
            found[scope].add(name)
            if variable[2] == "var" and not line.endswith("{"):
                found[f"{scope}.{name}"].add("set")
        elif text != "get":
            found[scope].add(text)
        if line.endswith("{"):
            scopes.append(name)
    return found


def split_list(text):
    """Splits at the commas outside all brackets, and stops at a closing bracket that has no opening one."""
    items = [""]
    depth = 0
    for token in re.findall(r"->|.", text):
        depth += (token in "([<") - (token in ")]>")
        if depth < 0:
            break
        if token == "," and depth == 0:
            items.append("")
        else:
            items[-1] += token
    return [item.strip() for item in items if item]


def takes_the_same_calls(released, current):
    """Whether `current` is the function `released`, with nothing but defaults and defaulted parameters added."""
    head = CALL.match(released)
    if not head or not current.startswith(head[0]):
        return False
    before = split_list(released[head.end() :])
    now = split_list(current[head.end() :])
    if released[head.end() + len(", ".join(before)) :] != current[head.end() + len(", ".join(now)) :]:
        return False
    for parameter in now:
        if before and before[0] in (parameter, parameter.split(" = ")[0]):
            before.pop(0)
        elif " = " not in parameter:
            return False
    return not before


def swift_breaks(released_interface, current_interface):
    current = declarations(current_interface)
    breaks = []
    for scope, released in declarations(released_interface).items():
        for gone in released - current[scope]:
            if not any(takes_the_same_calls(gone, each) for each in current[scope]):
                breaks.append(f"gone from {scope or 'the module'}: {gone}")
        for added in current[scope] - released:
            # A new case breaks a caller's `switch`.
            if added.startswith("case "):
                breaks.append(f"new in {scope}: {added}")
    return sorted(breaks)
