import sys

from arcade.cli.main import main

sys.exit(main())
