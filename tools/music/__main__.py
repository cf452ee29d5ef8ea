import sys

from tools.music.command import main

sys.exit(main(sys.argv[1:]))
