#!/usr/bin/env python3
"""Build, serve, test and measure Wordsquare. Needs Python 3.15 and Node 26, and installs the rest.

python build.py               write the site to dist/
python build.py serve [PORT]  build it and serve it on this computer
python build.py test [ARGS]   linters, type checkers, unit tests and browser tests; ARGS go to pytest
python build.py bench [ARGS]  the benchmarks; try --help
python build.py train [NAMES] train the networks that read pictures again, or some of them
python build.py words         make the built-in word lists again
"""

import os
import sys

if sys.version_info < (3, 15):
    sys.exit("Python 3.15 or later is needed, and this is " + sys.version.split()[0] + ".")

sys.path.insert(0, os.path.join(os.path.dirname(os.path.abspath(__file__)), "py"))

from sitebuild.commands import main

main(sys.argv[1:], __doc__)
