"""Measures the release binary against plain SQL and nginx, taking turns in one run. `make bench` runs it.

To add a benchmark, add a file here that ends with `SUITES = {"name": function}`. The function is given a `Bench`.
"""
