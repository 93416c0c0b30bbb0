"""Sockets for a server to listen on."""

import socket


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=1024)


def free_port() -> int:
    """Returns a port for a test's server, left in TIME_WAIT so that nothing else is given it."""
    with listen("127.0.0.1", 0) as probe, socket.create_connection(probe.getsockname()):
        probe.accept()[0].close()
        return int(probe.getsockname()[1])
