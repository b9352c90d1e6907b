"""Firefox, through WebDriver BiDi. It speaks that itself, and Debian has no geckodriver."""

import base64
import itertools
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import websocket
from Browser.browser import DESKTOP, WEST, Browser
from harness import wait_until

PREFERENCES = {
    # With no name resolved, it reaches only the addresses on loopback that it is given.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "ui.prefersReducedMotion": 1,
    "ui.useOverlayScrollbars": 1,
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
}

# The protocol's log leaves these out.
REPORT_POLICY_BREACHES = """document.addEventListener("securitypolicyviolation", (event) =>
  console.error(`Content-Security-Policy: ${event.violatedDirective} refused ${event.blockedURI}`))"""


class Firefox:
    def __init__(self, profile):
        lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in PREFERENCES.items()]
        (profile / "user.js").write_text("".join(lines))
        self.log = profile / "output.log"
        program = shutil.which("firefox-esr") or "firefox"
        command = [program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"]
        with open(self.log, "wb") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log, env={**os.environ, "HOME": str(profile)})
        self.command_ids = itertools.count(1)
        self.errors = []
        try:
            address = wait_until(self._address, "Firefox to listen", timeout=120)
            self.socket = websocket.create_connection(f"{address}/session", timeout=120, suppress_origin=True)
            self.send("session.new", capabilities={})
            self.send("session.subscribe", events=["log.entryAdded"])
        except BaseException:
            self.process.kill()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()
        self.process.terminate()
        self.process.wait(60)

    def _address(self):
        assert self.process.poll() is None, self.log.read_text()
        found = re.search(r"listening on (ws://\S+)\n", self.log.read_text())
        return found and found[1]

    def send(self, method, **parameters):
        """Runs a command, and notes the errors that pages log meanwhile."""
        command_id = next(self.command_ids)
        self.socket.send(json.dumps({"id": command_id, "method": method, "params": parameters}))
        while True:
            message = json.loads(self.socket.recv())
            if message.get("id") == command_id:
                assert message["type"] == "success", f"{method}: {message['error']}: {message['message']}"
                return message["result"]
            if message.get("method") == "log.entryAdded" and message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])


class Element(dict):
    """The protocol's reference to a node."""


def to_remote(value):
    match value:
        case Element():
            return value
        case None:
            return {"type": "null"}
        case bool():
            return {"type": "boolean", "value": value}
        case int() | float():
            return {"type": "number", "value": value}
        case list() | tuple():
            return {"type": "array", "value": [to_remote(item) for item in value]}
        case dict():
            return {"type": "object", "value": [[key, to_remote(item)] for key, item in value.items()]}
    return {"type": "string", "value": value}


def from_remote(remote):
    match remote["type"]:
        case "node":
            return Element(sharedId=remote["sharedId"])
        case "array" | "nodelist" | "htmlcollection":
            return [from_remote(item) for item in remote["value"]]
        case "object":
            return {key: from_remote(item) for key, item in remote.get("value", [])}
    return remote.get("value")


class FirefoxTab(Browser):
    def __init__(self, firefox):
        self.firefox = firefox
        self.context = firefox.send("browsingContext.create", type="tab")["context"]
        # Cookies know no ports, so one test's server would get those of the last.
        firefox.send("storage.deleteCookies")
        firefox.errors.clear()
        self.before_each_page(REPORT_POLICY_BREACHES)

    def _send(self, method, **parameters):
        return self.firefox.send(method, context=self.context, **parameters)

    def _perform(self, source, actions):
        self._send("input.performActions", actions=[{**source, "actions": actions}])

    def _point(self, kind, actions):
        self._perform({"type": "pointer", "id": kind, "parameters": {"pointerType": kind}}, actions)

    def run(self, script, *arguments):
        answer = self.firefox.send(
            "script.callFunction",
            functionDeclaration=f"function () {{ {script}\n}}",
            arguments=[to_remote(argument) for argument in arguments],
            target={"context": self.context},
            awaitPromise=True,
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return from_remote(answer["result"])

    def emulate(self, size=DESKTOP, zone=WEST, language="en-GB"):
        self._send("browsingContext.setViewport", viewport={"width": size[0], "height": size[1]})
        self.firefox.send("emulation.setTimezoneOverride", timezone=zone, contexts=[self.context])
        self.firefox.send("emulation.setLocaleOverride", locale=language, contexts=[self.context])

    def before_each_page(self, script):
        function = f"() => {{ {script}\n}}"
        self.firefox.send("script.addPreloadScript", functionDeclaration=function, contexts=[self.context])

    def open(self, url):
        for address in ("about:blank", url):
            self._send("browsingContext.navigate", url=address, wait="complete")

    def reload(self):
        self._send("browsingContext.reload", wait="complete")

    def pointer(self, event, point, held=False):
        actions = {
            "mouseMoved": [move_to(point)],
            "mousePressed": [move_to(point), {"type": "pointerDown", "button": 0}],
            "mouseReleased": [move_to(point), {"type": "pointerUp", "button": 0}],
        }
        self._point("mouse", actions[event])

    def finger(self, event, point=None):
        actions = [move_to(point)] if point else []
        if event != "touchMove":
            actions.append({"type": "pointerDown" if event == "touchStart" else "pointerUp", "button": 0})
        self._point("touch", actions)

    def touch_at(self, point):
        # In two commands, a busy machine could stretch the tap into a long press, which gives no click.
        strokes = [{"type": stroke, "button": 0} for stroke in ("pointerDown", "pointerUp")]
        self._point("touch", [move_to(point), *strokes])

    def keys(self, *keys, holding=None):
        actions = [{"type": stroke, "value": key} for key in "".join(keys) for stroke in ("keyDown", "keyUp")]
        if holding:
            actions = [{"type": "keyDown", "value": holding}, *actions, {"type": "keyUp", "value": holding}]
        self._perform({"type": "key", "id": "keyboard"}, actions)

    def upload(self, selector, *paths):
        element = self.run("return document.querySelector(arguments[0])", selector)
        self._send("input.setFiles", element=element, files=[str(path) for path in paths])

    def screenshot(self, path):
        Path(path).write_bytes(base64.b64decode(self._send("browsingContext.captureScreenshot")["data"]))

    def script_errors(self):
        # The log's events are read only while waiting for an answer.
        self.run("return null")
        errors = list(self.firefox.errors)
        self.firefox.errors.clear()
        return errors

    def close(self):
        self._send("browsingContext.close")


def move_to(point):
    return {"type": "pointerMove", "x": round(point["x"]), "y": round(point["y"])}
