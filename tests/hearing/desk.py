"""A private desktop that speaks: the real Speech Dispatcher, into a loudspeaker that takes its time."""

import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

PATIENCE = 90
TWO_PLAYERS = ["--play", "--black", "Ann", "--white", "Bob"]


class Desk(unittest.TestCase):
    """scripts/test-orca provides the display and the session bus."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        kept = {name: os.environ[name] for name in ["PATH", "DISPLAY", "XAUTHORITY", "DBUS_SESSION_BUS_ADDRESS"]}
        own = {"HOME": folder.name, "XDG_RUNTIME_DIR": folder.name, "ALSA_CONFIG_PATH": os.devnull}
        self.environment = kept | own | {"GSETTINGS_BACKEND": "memory", "LC_ALL": "C.UTF-8"}

    def write(self, name, text):
        (self.home / name).parent.mkdir(parents=True, exist_ok=True)
        (self.home / name).write_text(text)

    def read(self, name):
        path = self.home / name
        return path.read_text(errors="replace") if path.exists() else ""

    def start(self, *command, output=os.devnull, errors=subprocess.DEVNULL):
        with open(self.home / output, "w") as file:
            process = subprocess.Popen(command, env=self.environment, stdout=file, stderr=errors)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def start_speech_dispatcher(self):
        modules = ["-L", "module-null-sink", "-L", "module-native-protocol-unix"]
        self.start("pulseaudio", "-n", "--exit-idle-time=-1", *modules)
        self.eventually("the loudspeaker", (self.home / "pulse/native").exists)
        settings = 'AudioOutputMethod "pulse"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n'
        self.write(".config/speech-dispatcher/speechd.conf", settings)
        self.start("speech-dispatcher", "--run-single", "--timeout=0", "--log-level=5", f"--log-dir={self.home}")
        self.eventually("Speech Dispatcher", lambda: "waiting for clients" in self.read("speech-dispatcher.log"))

    def start_reversi(self, *flags):
        data = ["--data-dir", self.home / "data"]
        command = [os.environ["REVERSI"], "--lang", "en", "--announce", *data, *flags]
        return self.start(*command, output="announced", errors=None)

    def press(self, keys, gap=0.1):
        subprocess.run(["xdotool", "key", "--delay", str(int(gap * 1000)), *keys.split()], check=True)

    def eventually(self, what, look, otherwise=str):
        deadline = time.monotonic() + PATIENCE
        while not (found := look()):
            self.assertLess(time.monotonic(), deadline, f"gave up waiting for {what} {otherwise()}")
            time.sleep(0.05)
        return found
