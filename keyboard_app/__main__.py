import sys

from keyboard_app.cli import main

sys.exit(main())
