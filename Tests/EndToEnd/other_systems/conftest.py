from EndToEnd.channels.conftest import linked

__all__ = ["linked"]
