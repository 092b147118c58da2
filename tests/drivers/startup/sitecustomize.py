"""Python runs this first in each program that a test starts."""

import os

from tests.drivers.seeds import pin

pin(os.environ["PROGRAM_SEED"])
