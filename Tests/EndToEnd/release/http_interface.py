"""Compares two OpenAPI documents as a program written against the earlier one would."""

METHODS = ("get", "post", "put", "patch", "delete")
UPPER_BOUNDS = ("maximum", "maxLength", "maxItems")
LOWER_BOUNDS = ("minimum", "minLength", "minItems")


class Interface:
    def __init__(self, document):
        self.document = document
        self.promises = set()  # What a caller may send or count on. None may go.
        self.demands = set()  # (location, name): what a caller must send. None may come.
        self.bounds = {}  # (location, keyword) -> the limit on what a caller sends. None may tighten.
        for path, item in document["paths"].items():
            for method in METHODS:
                if method in item:
                    self.read_operation(f"{method.upper()} {path}", item[method], item.get("parameters", []))

    def resolved(self, node):
        if "$ref" not in node:
            return node
        target = self.document
        for name in node["$ref"].split("/")[1:]:
            target = target[name]
        return self.resolved(target)

    def read_operation(self, route, operation, shared_parameters):
        self.promises.update([route, f"{route} is named {operation['operationId']}"])
        for parameter in map(self.resolved, shared_parameters + operation.get("parameters", [])):
            name = f"{parameter['in']} {parameter['name']}"
            self.read_schema(f"{route} {name}", parameter["schema"], is_sent=True)
            if parameter.get("required"):
                self.demands.add((route, name))
        body = self.resolved(operation.get("requestBody", {}))
        self.read_content(f"{route} body", body, is_sent=True)
        if body.get("required"):
            self.demands.add((route, "body"))
        for status, response in operation["responses"].items():
            response = self.resolved(response)
            self.promises.add(f"{route} {status}")
            self.promises.update(f"{route} {status} header {name}" for name in response.get("headers", {}))
            self.read_content(f"{route} {status}", response, is_sent=False)

    def read_content(self, location, message, is_sent):
        for media_type, content in message.get("content", {}).items():
            self.read_schema(f"{location} {media_type} $", content.get("schema", {}), is_sent)

    def read_schema(self, location, schema, is_sent, is_alternative=False):
        schema = self.resolved(schema)
        self.promises.add(location)
        types = schema.get("type", [])
        self.promises.update(f"{location} may be {name}" for name in ([types] if isinstance(types, str) else types))
        self.promises.update(f"{location} may be {value!r}" for value in schema.get("enum", []))
        for name in schema.get("required", []):
            if not is_sent:
                self.promises.add(f"{location}.{name} is always there")
            elif not is_alternative:
                self.demands.add((location, name))
        for keyword in UPPER_BOUNDS + LOWER_BOUNDS:
            if is_sent and keyword in schema:
                self.bounds[location, keyword] = schema[keyword]

        for name, field in schema.get("properties", {}).items():
            self.read_schema(f"{location}.{name}", field, is_sent)
        if "items" in schema:
            self.read_schema(f"{location}[]", schema["items"], is_sent)
        for part in schema.get("allOf", []):
            self.read_schema(location, part, is_sent, is_alternative)
        for part in schema.get("anyOf", []) + schema.get("oneOf", []):
            self.read_schema(location, part, is_sent, is_alternative=True)


def http_breaks(released_document, current_document):
    released = Interface(released_document)
    current = Interface(current_document)
    breaks = [f"gone: {promise}" for promise in released.promises - current.promises]
    for location, name in current.demands - released.demands:
        if location in released.promises:
            breaks.append(f"now required: {location} {name}")
    for (location, keyword), before in released.bounds.items():
        now = current.bounds.get((location, keyword), before)
        if now < before if keyword in UPPER_BOUNDS else now > before:
            breaks.append(f"tighter: {location} {keyword}")
    return sorted(breaks)
