"""Drives headless Chromium through its DevTools pipe, with real mouse events."""

import base64
import json
import os
import select
import subprocess

from page import PATIENCE_SECONDS, Page

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--remote-debugging-pipe",
]


class Browser(Page):
    """One tab. errors has the exceptions and refusals of the open page, requests all it loaded."""

    def __init__(self, profile):
        sandbox = ["--no-sandbox"] if os.geteuid() == 0 else []
        # Chromium takes commands on descriptor 3 and answers on 4.
        shell = 'exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1'
        flags = [*FLAGS, *sandbox, f"--user-data-dir={profile}"]
        self._process = subprocess.Popen(
            ["sh", "-c", shell, "sh", *flags, "about:blank"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
        )
        self._unread = b""
        self._last_id = 0
        self._session = {}
        self._loaded = False
        self.errors = []
        self.requests = []
        target = self.send("Target.createTarget", url="about:blank")
        self._session = self.send("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.send(f"{domain}.enable")
        self.resize(1280, 2400)

    def close(self):
        self._process.stdin.close()
        self._process.wait(PATIENCE_SECONDS)
        self._process.stdout.close()

    def _receive(self):
        while b"\0" not in self._unread:
            assert select.select([self._process.stdout], [], [], PATIENCE_SECONDS)[0], "no answer"
            more = self._process.stdout.read(1 << 20)
            assert more, "Chromium has ended"
            self._unread += more
        text, self._unread = self._unread.split(b"\0", 1)
        message = json.loads(text)
        method, params = message.get("method"), message.get("params")
        if method in ("Runtime.exceptionThrown", "Log.entryAdded"):
            self.errors.append(params)
        elif method == "Network.requestWillBeSent":
            self.requests.append(params["request"]["url"])
        self._loaded |= method == "Page.loadEventFired"
        return message

    def send(self, method, **params):
        self._last_id += 1
        command = {"id": self._last_id, "method": method, "params": params, **self._session}
        self._process.stdin.write(json.dumps(command).encode() + b"\0")
        while (message := self._receive()).get("id") != self._last_id:
            pass
        assert "error" not in message, message
        return message["result"]

    def resize(self, width, height):
        size = dict(width=width, height=height, deviceScaleFactor=1, mobile=False)
        self.send("Emulation.setDeviceMetricsOverride", **size)

    def _load(self, method, **params):
        self._loaded = False
        self.send(method, **params)
        while not self._loaded:
            self._receive()

    def open(self, path, fragment=""):
        self._load("Page.navigate", url="about:blank")
        self.errors, self.requests = [], []
        self._load("Page.navigate", url=path.as_uri() + fragment)

    def reload(self):
        self._load("Page.reload")

    def evaluate(self, expression):
        answer = self.send("Runtime.evaluate", expression=expression, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def pointer(self, start, end, y):
        press = [("Moved", start, 0), ("Pressed", start, 1)]
        for kind, x, held in [*press, ("Moved", end, 1), ("Released", end, 0)]:
            self.send(
                "Input.dispatchMouseEvent",
                type=f"mouse{kind}",
                x=x,
                y=y,
                button="left" if held or kind == "Released" else "none",
                buttons=held,
                clickCount=1,
            )

    def press(self, *keys):
        for key in keys:
            for kind in ("rawKeyDown", "keyUp"):
                self.send("Input.dispatchKeyEvent", type=kind, key=key)

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self.send("Page.captureScreenshot")["data"]))
