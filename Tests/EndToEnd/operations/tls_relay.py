"""A TLS front for a scratch PostgreSQL, as hosted databases and poolers have."""

import socket
import ssl
import subprocess
import threading
from contextlib import contextmanager, suppress

FULL_RECORD = 16384
SSL_REQUEST_LENGTH = 8
READY_FOR_QUERY = b"Z\0\0\0\5"


def make_certificate(folder):
    """Returns the paths of a certificate for 127.0.0.1 and of its key."""
    certificate, key = folder / "server.crt", folder / "server.key"
    command = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1".split()
    subprocess.run([*command, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    return certificate, key


def relay(client, context, database):
    """Holds each answer back until it is whole, and sends it so that its last record is a full one."""
    with suppress(OSError), client, socket.socket(socket.AF_UNIX) as server:
        client.recv(SSL_REQUEST_LENGTH)
        client.sendall(b"S")
        server.connect(f"{database.cluster.host}/.s.PGSQL.{database.cluster.port}")
        with context.wrap_socket(client, server_side=True) as secure:
            while request := secure.recv(FULL_RECORD):
                server.sendall(request)
                answer = b""
                while answer[-6:-1] != READY_FOR_QUERY:
                    if not (more := server.recv(1 << 20)):
                        return
                    answer += more
                remainder = len(answer) % FULL_RECORD
                secure.sendall(answer[:remainder])
                secure.sendall(answer[remainder:])


@contextmanager
def tls_relay(database, folder):
    """Yields a URL that reaches the database through TLS records of 16 KiB. It suits only short statements."""
    certificate, key = make_certificate(folder)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    with socket.create_server(("127.0.0.1", 0)) as listener:

        def accept():
            with suppress(OSError):
                while True:
                    client, _ = listener.accept()
                    threading.Thread(target=relay, args=(client, context, database), daemon=True).start()

        threading.Thread(target=accept, daemon=True).start()
        port = listener.getsockname()[1]
        yield (
            f"host=127.0.0.1 port={port} user=postgres dbname={database.name} "
            f"sslmode=verify-full sslrootcert={certificate} gssencmode=disable"
        )
        listener.shutdown(socket.SHUT_RDWR)
