"""Python runs this first, in the page."""

import gc

# Solving makes many small objects and next to no cycles, so collecting often only costs time.
gc.set_threshold(200_000)
