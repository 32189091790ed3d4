"""Acts as a screen reader, and prints what it reads and hears.

Arguments: the squares to activate, run together, and then the program's command line.
"""

import subprocess
import sys
import time

from gi.repository import Gio, GLib

PATIENCE = 60


def eventually(what, look):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := look():
            return found
        time.sleep(0.01)
    sys.exit(f"gave up waiting for {what}")


def turn_accessibility_on():
    setting = GLib.Variant("(ssv)", ("org.a11y.Status", "IsEnabled", GLib.Variant("b", True)))
    target = ("org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set")
    Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(*target, setting, None, 0, PATIENCE * 1000)


# The bus must be there before pyatspi looks for it.
turn_accessibility_on()
import pyatspi  # noqa: E402

pyatspi.setTimeout(PATIENCE * 1000, PATIENCE * 1000)
heard, focused = [], []


def on_announcement(event):
    heard.append(event.any_data)
    print("heard:", event.any_data)


def on_focus(event):
    if event.detail1:
        focused.append(event.source)
        print("focused:", event.source.name)


def find_squares():
    desktop = pyatspi.Registry.getDesktop(0)
    desktop.clearCache()
    cells = pyatspi.findAllDescendants(desktop, lambda node: node and node.getRole() == pyatspi.ROLE_TABLE_CELL)
    return {cell.name[:2]: cell for cell in cells} if len(cells) == 64 else None


def read_board(heading):
    for square in eventually("the 64 squares", find_squares).values():
        print(heading, square.name)


def play(moves):
    read_board("before:")
    squares = find_squares()
    squares["h8"].queryComponent().grabFocus()
    eventually("the focus", lambda: squares["h8"] in focused)
    for start in range(0, len(moves), 2):
        name, earlier = moves[start : start + 2], len(heard)
        squares[name].queryAction().doAction(0)
        eventually(f"word of {name}", lambda: any(name in sentence for sentence in heard[earlier:]))
    eventually("the result", lambda: any(sentence.startswith("Game over") for sentence in heard))
    read_board("after:")


pyatspi.Registry.registerEventListener(on_announcement, "object:announcement")
pyatspi.Registry.registerEventListener(on_focus, "object:state-changed:focused")
with subprocess.Popen(sys.argv[2:]) as program:
    try:
        play(sys.argv[1])
    finally:
        program.kill()
