"""From a puzzle to its answer: counts, near matches, discovery, the verdict and the message."""
