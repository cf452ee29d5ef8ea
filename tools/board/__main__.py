import sys

from tools.board.command import main

sys.exit(main(sys.argv[1:]))
