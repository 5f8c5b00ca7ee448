"""A GTK window to drag from. Its arguments are what it gives, and then the types that it offers.

It prints "ready", "begun", "refused" if the drop was not taken, and "ended".
"""

import ctypes
import os
import sys
from ctypes import CFUNCTYPE, c_char_p, c_int, c_uint, c_void_p

_LEFT_BUTTON, _COPY = 1 << 8, 1 << 1


class Target(ctypes.Structure):
    _fields_ = (("name", c_char_p), ("flags", c_uint), ("number", c_uint))


def main(content, *types):
    os.environ.update(GDK_BACKEND="x11", NO_AT_BRIDGE="1")
    gtk = ctypes.CDLL("libgtk-3.so.0")
    gtk.gtk_window_new.restype = gtk.gtk_selection_data_get_target.restype = c_void_p
    gtk.gtk_init(None, None)
    window = c_void_p(gtk.gtk_window_new(0))
    gtk.gtk_window_set_title(window, b"Drag from here")
    gtk.gtk_window_move(window, 0, 0)
    targets = (Target * len(types))(*(Target(name, 0, 0) for name in types))
    gtk.gtk_drag_source_set(window, _LEFT_BUTTON, targets, len(types), _COPY)

    def give(_window, _drag, data):
        kind = c_void_p(gtk.gtk_selection_data_get_target(c_void_p(data)))
        gtk.gtk_selection_data_set(c_void_p(data), kind, 8, content, len(content))
        return 0

    def say(word):
        return lambda *_: print(word, flush=True) or 1

    handlers = {
        b"map-event": say("ready"),
        b"drag-begin": say("begun"),
        b"drag-data-get": give,
        b"drag-failed": say("refused"),
        b"drag-end": say("ended"),
    }
    kind = CFUNCTYPE(c_int, c_void_p, c_void_p, c_void_p)
    callbacks = {name: kind(handler) for name, handler in handlers.items()}
    for name, callback in callbacks.items():
        gtk.g_signal_connect_data(window, name, callback, None, None, 0)
    gtk.gtk_widget_show(window)
    gtk.gtk_main()


if __name__ == "__main__":
    main(*map(os.fsencode, sys.argv[1:]))
