"""Loopback ports that no other test takes, even one in another process."""

import random
import socket
from collections import deque

# Below the range that the kernel gives to outgoing connections, so a port stays free while its server restarts.
PORTS = range(20_000, 32_000)

_dice = random.SystemRandom()
_claims = deque()
_MAX_CLAIMS = 100  # Each is an open file. An older port is by then in use, or done with.


def free_port():
    for port in _dice.sample(PORTS, 1000):
        if _claim(port) and _is_unused(port):
            return port
    raise RuntimeError(f"no port is free in {PORTS}")


def _claim(port):
    """An abstract socket's name can be bound once on the machine, and is given up when its process dies."""
    claim = socket.socket(socket.AF_UNIX)
    try:
        claim.bind(f"\0vacancy-test-port-{port}")
    except OSError:
        claim.close()
        return False
    _claims.append(claim)
    if len(_claims) > _MAX_CLAIMS:
        _claims.popleft().close()
    return True


def _is_unused(port):
    with socket.socket() as probe:
        try:
            probe.bind(("127.0.0.1", port))
        except OSError:
            return False
    return True
