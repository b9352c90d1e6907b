// Whoever speaks of hotels also writes messages about them.
@_exported import Wording
