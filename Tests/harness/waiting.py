import time


def wait_until(condition, what="the condition", timeout=30):
    """Polls `condition` and returns its first true value. The timeout only turns a hang into a failure."""
    deadline = time.monotonic() + timeout
    pause = 0.005
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up after {timeout} s waiting for {what}"
        time.sleep(pause)
        pause = min(pause * 1.5, 0.1)
    return value
