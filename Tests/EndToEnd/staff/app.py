"""An authenticator app, by RFC 6238."""

import base64
import hmac
import time


def code_of(secret, step=None):
    step = int(time.time()) // 30 if step is None else step
    digest = hmac.digest(base64.b32decode(secret), step.to_bytes(8), "sha1")
    start = digest[-1] & 0xF
    return f"{(int.from_bytes(digest[start : start + 4]) & 0x7FFFFFFF) % 10**6:06}"
