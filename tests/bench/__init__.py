"""The benchmarks. Run them with `python build.py bench`."""
