"""Drives the built `vacancy` from outside: a real PostgreSQL, real processes and sockets on loopback."""

from harness.client import Client, Reply
from harness.installation import BINARY, NOW, ROOT, Installation, Process, Server
from harness.postgres import Cluster, Database, postgres_program
from harness.waiting import free_port, wait_until

__all__ = [
    "BINARY",
    "NOW",
    "ROOT",
    "Client",
    "Cluster",
    "Database",
    "Installation",
    "Process",
    "Reply",
    "Server",
    "free_port",
    "postgres_program",
    "wait_until",
]
