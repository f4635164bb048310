# SPDX-License-Identifier: GPL-3.0-or-later
"""The accessible tree, read straight from D-Bus so that nothing is cached."""

from dataclasses import dataclass, field

import gi
from gi.repository import Gio, GLib

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi  # noqa: E402

ACCESSIBLE = "org.a11y.atspi.Accessible"
REGISTRY = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
TIMEOUT_MSEC = 60_000
WINDOW_COORDINATES = 1
STATE_NAMES = [Atspi.StateType(bit).value_nick for bit in range(Atspi.StateType.LAST_DEFINED)]


def request(method, signature=None, *arguments):
    parameters = GLib.Variant(f"({signature})", arguments) if signature else None
    return (*method.rsplit(".", 1), parameters)


DO_ACTION = request("org.a11y.atspi.Action.DoAction", "i", 0)
GET_CHILDREN = request(f"{ACCESSIBLE}.GetChildren")
GET_EXTENTS = request("org.a11y.atspi.Component.GetExtents", "u", WINDOW_COORDINATES)
GET_NAME = request("org.freedesktop.DBus.Properties.Get", "ss", ACCESSIBLE, "Name")
GET_ROLE = request(f"{ACCESSIBLE}.GetRole")
GET_STATE = request(f"{ACCESSIBLE}.GetState")


def connect(address):
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None)


def name_states(words):
    bits = words[1] << 32 | words[0]
    return {name for bit, name in enumerate(STATE_NAMES) if bits >> bit & 1}


@dataclass(eq=False)
class Node:
    """It has a role, a name or states only once the bus has read them.

    Questions to every node are most of what these tests cost, so read no more than is needed."""

    address: tuple
    parent: "Node" = field(default=None, repr=False)
    children: list = field(default_factory=list, repr=False)
    role: str = field(init=False)
    name: str = field(init=False)
    states: set = field(init=False, repr=False)

    def walk(self):
        yield self
        for child in self.children:
            yield from child.walk()

    def lineage(self):
        """From its window down to the node itself."""
        return [*self.parent.lineage(), self] if self.parent else [self]


class AccessibleBus:
    def __init__(self, session_address):
        session = connect(session_address)
        reply = session.call_sync("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress",
                                  None, None, 0, TIMEOUT_MSEC)
        session.close_sync()
        self._connection = connect(reply.unpack()[0])
        self.ask([REGISTRY], GET_CHILDREN)  # starts the registry

    def ask(self, addresses, question):
        """Ask many nodes at once. The answer of one that has gone is None."""
        answers = {}

        def receive(connection, result, index):
            try:
                answers[index] = next(iter(connection.call_finish(result).unpack()), None)
            except GLib.Error:
                answers[index] = None

        for index, address in enumerate(addresses):
            self._connection.call(*address, *question, None, 0, TIMEOUT_MSEC, None, receive, index)
        while len(answers) < len(addresses):
            GLib.MainContext.default().iteration(True)
        return [answers[index] for index in range(len(addresses))]

    def listen(self):
        """Return a function that lists all that a screen reader has been given to say since."""
        said = []

        def hear(connection, sender, path, interface, signal, parameters):
            detail, _, _, text, _ = parameters.unpack()
            if signal == "Announcement" or detail == "accessible-description":
                said.append(text)

        def list_said():
            while GLib.MainContext.default().iteration(False):
                pass
            return said

        self._connection.signal_subscribe(None, "org.a11y.atspi.Event.Object", None, None, None, 0,
                                          hear)
        self.ask([(REGISTRY[0], "/org/a11y/atspi/registry")],
                 request("org.a11y.atspi.Registry.RegisterEvent", "sass", "object:", [], ""))
        return list_said

    def _children(self, addresses):
        return [child for found in self.ask(addresses, GET_CHILDREN) for child in found or []]

    def extents(self, node):
        """(x, y, width, height) in its window; all zero for what is not laid out."""
        return self.ask([node.address], GET_EXTENTS)[0] or (0, 0, 0, 0)

    def activate(self, node):
        """As a screen reader or voice control does, wherever the focus and the pointer are."""
        self.ask([node.address], DO_ACTION)

    def _ask_nodes(self, nodes, question):
        return zip(nodes, self.ask([node.address for node in nodes], question))

    def read_roles(self, nodes):
        for node, role in self._ask_nodes(nodes, GET_ROLE):
            node.role = Atspi.role_get_name(role or 0)
        return nodes

    def read_names(self, nodes):
        for node, name in self._ask_nodes(nodes, GET_NAME):
            node.name = name or ""
        return nodes

    def read_states(self, nodes):
        for node, words in self._ask_nodes(nodes, GET_STATE):
            node.states = name_states(words or (0, 0))
        return nodes

    def bare_nodes(self):
        """Every node of every window, depth first."""
        windows = level = [Node(address) for address in self._children(self._children([REGISTRY]))]
        while level:
            for node, children in self._ask_nodes(level, GET_CHILDREN):
                node.children = [Node(address, node) for address in children or []]
            level = [child for node in level for child in node.children]

        return [node for window in windows for node in window.walk()]
