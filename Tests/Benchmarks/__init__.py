"""Measures the release binary against plain SQL and nginx, taking turns in one run. `make bench` runs it."""
