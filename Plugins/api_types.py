"""Writes the types of Web/openapi.json for `deno check`. Scripts import them from "api".

Each schema is a type of its name, and `Answer<"getSettings">` is what that operation answers. The file is not under
Web/, where each new version of it would make the server build again.
"""

import json
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
SCALARS = {"string": "string", "integer": "number", "number": "number", "boolean": "boolean", "null": "null"}
JOINERS = {"allOf": " & ", "anyOf": " | ", "oneOf": " | "}

Schema = dict[str, Any]


def type_of(schema: Schema) -> str:
    if "$ref" in schema:
        return last_name(schema)
    if "enum" in schema:
        return " | ".join(json.dumps(value) for value in schema["enum"])
    parts = [
        joiner.join(f"({type_of(part)})" for part in schema[key]) for key, joiner in JOINERS.items() if key in schema
    ]
    kinds = schema.get("type", ["object"] if "properties" in schema else [])
    if kinds:
        parts.append(" | ".join(type_of_kind(kind, schema) for kind in ([kinds] if isinstance(kinds, str) else kinds)))
    return " & ".join(f"({part})" for part in parts) or "unknown"


def type_of_kind(kind: str, schema: Schema) -> str:
    if kind == "array":
        return f"Array<{type_of(schema.get('items', {}))}>"
    if kind != "object":
        return SCALARS[kind]
    if "properties" not in schema:
        values = schema.get("additionalProperties")
        return f"Record<string, {type_of(values)}>" if isinstance(values, dict) else "object"
    members = []
    for name, member in schema["properties"].items():
        mark = "" if name in schema.get("required", []) else "?"
        members.append(f"{json.dumps(name)}{mark}: {type_of(member)}")
    return "{ " + "; ".join(members) + " }"


def last_name(reference: Schema) -> str:
    return reference["$ref"].rpartition("/")[2]


def answer_of(operation: Schema, api: Schema) -> str:
    answers = []
    for status, response in operation["responses"].items():
        if "$ref" in response:
            response = api["components"]["responses"][last_name(response)]
        content = response.get("content", {}).get("application/json")
        if status.startswith("2") and content:
            answers.append(type_of(content.get("schema", {})))
    return " | ".join(answers) or "null"


def declarations(api: Schema) -> list[str]:
    schemas = api["components"]["schemas"]
    operations = [entry for path in api["paths"].values() for entry in path.values() if "operationId" in entry]
    return [
        *(f"export type {name} = {type_of(schema)};" for name, schema in schemas.items()),
        "interface Answers {",
        *(f"  {json.dumps(operation['operationId'])}: {answer_of(operation, api)};" for operation in operations),
        "}",
        "export type Answer<Operation extends keyof Answers> = Answers[Operation];",
    ]


if __name__ == "__main__":
    description = json.loads((ROOT / "Web/openapi.json").read_text())
    output = ROOT / ".build/api-types.ts"
    output.parent.mkdir(exist_ok=True)
    output.write_text("\n".join(declarations(description)) + "\n")
