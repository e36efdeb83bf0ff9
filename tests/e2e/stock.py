"""Firefox and WebKit as Debian ships them, which Playwright cannot drive.

Both take WebDriver's commands. Firefox takes them over its own Marionette protocol, as Debian has no geckodriver.
"""

import contextlib
import http.client
import json
import os
import signal
import socket
import subprocess
import time

CONTROL = "\ue009"
_PATIENCE = 60
# Marionette's name for each command, and its path in WebDriver.
_PATHS = {
    "Navigate": "url",
    "ExecuteScript": "execute/sync",
    "FindElement": "element",
    "ElementClick": "element/{id}/click",
    "ElementSendKeys": "element/{id}/value",
}


class Refused(Exception):
    """The browser answered a command with an error."""


class Browser:
    def __init__(self, send):
        self._send = send

    def visit(self, url):
        self._send("Navigate", url=url)
        return self.solved()

    def reload(self):
        """As a user does. Marionette's Refresh would skip the service worker and the restoring of forms."""
        self.evaluate("void setTimeout(() => location.reload()), document.body.dataset.old = true")
        return self.until("document.body && !document.body.dataset.old").solved()

    def click(self, selector):
        self._send("ElementClick", id=self._find(selector))

    def type(self, selector, text):
        """Into a file input, this chooses the file."""
        self._send("ElementSendKeys", id=self._find(selector), text=text)

    def evaluate(self, expression):
        return self._send("ExecuteScript", script=f"return {expression}", args=[])

    def read(self, selector, name="textContent"):
        return self.evaluate(f"document.querySelector({selector!r}).{name}")

    def until(self, expression):
        def holds():
            with contextlib.suppress(Refused):  # as while a page unloads
                return self.evaluate(f"Boolean({expression})")

        _eventually(holds, lambda: self.read("body", "innerText"))
        return self

    def solved(self, board=None):
        shown = "true" if board is None else f"document.getElementById('board').textContent === {board!r}"
        return self.until(f"document.documentElement.dataset.state === 'solved' && {shown}")

    def has_no_error(self):
        return not self.evaluate("document.querySelector('[role=alert]')")

    def says(self, pattern):
        return self.until(f"{pattern}.test(document.getElementById('toast').textContent)")

    def _find(self, selector):
        (element,) = self._send("FindElement", using="css selector", value=selector).values()
        return element


@contextlib.contextmanager
def firefox(program, profile, preferences):
    port = _free_port()
    # Left alone, it would ask Mozilla for settings.
    preferences = {"marionette.port": port, "services.settings.server": "data:,#remote-settings-dummy/v1"} | preferences
    lines = [f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in preferences.items()]
    (profile / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with _listening(command, port, profile), socket.create_connection(("127.0.0.1", port), _PATIENCE) as connection:
        replies = connection.makefile("rb")

        def receive():
            return json.loads(replies.read(int(b"".join(iter(lambda: replies.read(1) or b":", b":")))))

        def send(name, **parameters):
            message = json.dumps([0, 0, f"WebDriver:{name}", parameters])
            connection.sendall(f"{len(message)}:{message}".encode())
            *_, error, result = receive()
            if error:
                raise Refused(error)
            return result.get("value")

        receive()  # its greeting
        send("NewSession")
        yield Browser(send)


@contextlib.contextmanager
def webkit(driver, home):
    port = _free_port()

    def post(path, parameters):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port, timeout=_PATIENCE)) as connection:
            connection.request("POST", path, json.dumps(parameters))
            response = connection.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise Refused(value)
        return value

    with _listening(["xvfb-run", "--auto-servernum", driver, f"--port={port}"], port, home):
        session = post("/session", {"capabilities": {}})["sessionId"]
        yield Browser(lambda name, **given: post(f"/session/{session}/{_PATHS[name].format(**given)}", given))


@contextlib.contextmanager
def _listening(command, port, home):
    """Runs a program, in a home of its own, and ends it with all that it started."""

    def is_up():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    environment = os.environ | {"HOME": str(home), "TMPDIR": str(home), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with subprocess.Popen(command, env=environment, start_new_session=True) as process:
        try:
            _eventually(is_up, lambda: f"{command} did not start")
            yield
        finally:
            if os.name == "nt":
                process.terminate()
            else:
                os.killpg(process.pid, signal.SIGTERM)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _eventually(test, explain):
    deadline = time.monotonic() + _PATIENCE
    while not test():
        assert time.monotonic() < deadline, explain()
        time.sleep(0.1)
