"""Where the frozen app begins."""

import multiprocessing
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()  # A bot's worker turns off here, and opens no window.
    from turncoat.cli import main

    sys.exit(main())
