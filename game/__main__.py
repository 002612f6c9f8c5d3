import sys

from game.app.cli import main

sys.exit(main())
