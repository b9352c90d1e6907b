"""Drives the built `vacancy` from outside: a real PostgreSQL, real processes and sockets on loopback."""

from harness.citus import CITUS_BIN, CitusCluster
from harness.client import Client, Reply
from harness.installation import BINARY, NOW, ROOT, Installation, Process, Server
from harness.ports import free_port
from harness.postgres import POSTGRES_18, Cluster, Database, postgres_program
from harness.waiting import wait_until

__all__ = [
    "BINARY",
    "CITUS_BIN",
    "NOW",
    "POSTGRES_18",
    "ROOT",
    "CitusCluster",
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
