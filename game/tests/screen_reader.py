"""Stands in for a screen reader: prints what AT-SPI tells it, and clicks the menu's last item."""

import pyatspi
from gi.repository import Gio, GLib


def say(text):
    print(text, flush=True)


def announced(event):
    say(f"announced: {event.any_data}")


def focused(event):
    item = event.source
    if not event.detail1 or item.getRole() != pyatspi.ROLE_MENU_ITEM:
        return
    place, menu = item.getIndexInParent() + 1, item.parent
    say(f"focused: menu item {place} of {menu.childCount}: {item.name}")
    if place == 3:
        menu[menu.childCount - 1].queryAction().doAction(0)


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
pyatspi.Registry.registerEventListener(announced, "object:announcement")
pyatspi.Registry.registerEventListener(focused, "object:state-changed:focused")
say("ready")
pyatspi.Registry.start()
