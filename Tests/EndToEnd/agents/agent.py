"""Two ways to call /mcp: the protocol's official client, and single requests that hide nothing."""

import json
from contextlib import ExitStack

import anyio.from_thread
import jsonschema
import mcp

CURRENT, PREVIOUS = "2026-07-28", "2025-11-25"
VERSION_KEY = "io.modelcontextprotocol/protocolVersion"
META = {VERSION_KEY: CURRENT, "io.modelcontextprotocol/clientCapabilities": {}}


def message(method, **parameters):
    """The body and the headers of a request of the current revision."""
    headers = {
        "Accept": "application/json, text/event-stream",
        "Content-Type": "application/json",
        "MCP-Protocol-Version": CURRENT,
        "Mcp-Method": method,
    }
    if "name" in parameters:
        headers["Mcp-Name"] = parameters["name"]
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": {"_meta": META, **parameters}}, headers


def post_tool(server, name, headers=None, **arguments):
    body, own_headers = message("tools/call", name=name, arguments=arguments)
    return server.request("POST", "/mcp", body, own_headers | (headers or {}))


def outcome(reply):
    """A tool's answer or its refusal."""
    return json.loads(reply.expect(200)["result"]["content"][0]["text"])


def closed(schema):
    """The schema, with no room for a member that it does not name."""
    if "items" in schema:
        return {**schema, "items": closed(schema["items"])}
    if "properties" not in schema:
        return schema
    members = {name: closed(member) for name, member in schema["properties"].items()}
    return {**schema, "properties": members, "additionalProperties": False}


class Agent(ExitStack):
    """The official client, for tests that are not asynchronous."""

    def __init__(self, server, revision=CURRENT):
        super().__init__()
        self.client = mcp.Client(f"{server.url}/mcp", mode="auto" if revision == CURRENT else "legacy")
        self.revision = revision

    def __enter__(self):
        self.portal = self.enter_context(anyio.from_thread.start_blocking_portal())
        self.enter_context(self.portal.wrap_async_context_manager(self.client))
        assert self.client.protocol_version == self.revision
        self.tools = {tool.name: tool for tool in self.portal.call(self.client.list_tools).tools}
        return self

    def __exit__(self, *_):
        # A failure that passed through the client would come out inside a group of exceptions.
        super().__exit__(None, None, None)

    def ask(self, name, **arguments):
        jsonschema.validate(arguments, self.tools[name].input_schema)
        result = self.portal.call(self.client.call_tool, name, arguments)
        assert not result.is_error, result.content
        jsonschema.validate(result.structured_content, closed(self.tools[name].output_schema))
        assert [json.loads(block.text) for block in result.content] == [result.structured_content]
        return result.structured_content

    def pages(self, name, **arguments):
        pages = [self.ask(name, **arguments)]
        while "next" in pages[-1]:
            assert "cursor" in pages[-1]["left_out"]
            pages.append(self.ask(name, **arguments, cursor=pages[-1]["next"]))
        return pages

    def refusal(self, name, **arguments):
        result = self.portal.call(self.client.call_tool, name, arguments)
        assert result.is_error and result.structured_content is None, result
        return json.loads(result.content[0].text)
