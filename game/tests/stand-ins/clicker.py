"""Clicks items of the game's menu over AT-SPI, as a screen reader does, and speaks nothing.

Each line of input is the number of an item, from 0. It prints each click and each move of the focus.
"""

import sys

import pyatspi
from gi.repository import Gio, GLib


def say(text):
    print(text, flush=True)


def focused(event):
    if event.detail1:
        say(f"focused: {event.source.getRoleName()}")


def click(_source, _condition):
    index = int(sys.stdin.readline())
    game = next(
        app for app in pyatspi.Registry.getDesktop(0) if app.name == "echo-cavern"
    )
    game.clearCache()
    buttons = pyatspi.findAllDescendants(
        game, lambda n: n.getRole() == pyatspi.ROLE_PUSH_BUTTON
    )
    say(f"clicked: {buttons[index].name}")
    buttons[index].queryAction().doAction(0)
    return True


def switch_on(name):
    Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.a11y.Bus",
        "/org/a11y/bus",
        "org.freedesktop.DBus.Properties",
        "Set",
        GLib.Variant("(ssv)", ("org.a11y.Status", name, GLib.Variant("b", True))),
        None,
        Gio.DBusCallFlags.NONE,
        -1,
    )


switch_on("IsEnabled")
switch_on("ScreenReaderEnabled")
pyatspi.Registry.registerEventListener(focused, "object:state-changed:focused")
GLib.io_add_watch(sys.stdin, GLib.IO_IN, click)
say("ready")
pyatspi.Registry.start()
