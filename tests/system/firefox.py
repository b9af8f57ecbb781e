"""Drives headless Firefox through Marionette, its own remote protocol."""

import json
import os
import socket
import subprocess
import time

from page import PATIENCE_SECONDS, Page

PREFERENCES = {
    "marionette.port": 0,
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "general.smoothScroll": False,
}
# WebDriver's code points for the keys that are no characters.
KEYS = {"ArrowUp": "\ue013", "End": "\ue010", "Home": "\ue011", "ArrowLeft": "\ue012",
        "ArrowRight": "\ue014"}


class Firefox(Page):
    def __init__(self, profile):
        lines = (f'user_pref("{key}", {json.dumps(value)});' for key, value in PREFERENCES.items())
        (profile / "user.js").write_text("\n".join(lines))
        self._process = subprocess.Popen(
            ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile],
            env={**os.environ, "HOME": str(profile)},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        port, deadline = profile / "MarionetteActivePort", time.monotonic() + PATIENCE_SECONDS
        while not (port.exists() and port.read_text()):
            assert self._process.poll() is None and time.monotonic() < deadline, "no Firefox"
            time.sleep(0.1)
        address = "127.0.0.1", int(port.read_text())
        self._stream = socket.create_connection(address, PATIENCE_SECONDS).makefile("rwb")
        self._receive()
        self.send("WebDriver:NewSession")

    def close(self):
        self._process.terminate()
        self._process.wait(PATIENCE_SECONDS)

    def _receive(self):
        size = b"".join(iter(lambda: self._stream.read(1).strip(b":"), b""))
        return json.loads(self._stream.read(int(size)))

    def send(self, command, **parameters):
        text = json.dumps([0, 1, command, parameters]).encode()
        self._stream.write(b"%d:%s" % (len(text), text))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert error is None, error
        return result

    def resize(self, width, height):
        self.send("WebDriver:SetWindowRect", width=width, height=height)

    def open(self, path, fragment=""):
        for url in ("about:blank", path.as_uri() + fragment):
            self.send("WebDriver:Navigate", url=url)

    def reload(self):
        self.send("WebDriver:Refresh")

    def evaluate(self, expression):
        return self.send("WebDriver:ExecuteScript", script=f"return {expression}", args=[])["value"]

    def _perform(self, device, actions):
        self.send("WebDriver:PerformActions",
                  actions=[{"type": device, "id": device, "actions": actions}])

    def pointer(self, start, end, y):
        self._perform("pointer", [
            {"type": "pointerMove", "x": start, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerMove", "x": end, "y": y},
            {"type": "pointerUp", "button": 0},
        ])
        # Or the next click would make a double one.
        self.send("WebDriver:ReleaseActions")

    def press(self, *keys):
        self._perform("key", [{"type": kind, "value": KEYS.get(key, key)}
                              for key in keys for kind in ("keyDown", "keyUp")])
