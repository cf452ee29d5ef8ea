"""The limits of houses. docs/reference/houses.md lists them. Times are in milliseconds."""

from huecue.limits import DAY, SECOND, Rate

HOUSES_PER_HUB = 10_000
GAMES_PER_HOUSE = 2000  # beyond this or the next, the oldest game goes
HOUSE_BYTES = 15_000_000
FILE_BYTES = 16_000_000  # any house fits
BODY_BYTES = 4 * FILE_BYTES  # up to here, an oversized file is told why it is refused
NAMES_PER_HOUSE = 150  # how many people's last pawns it remembers
ALIASES_PER_HOUSE = 300  # older names that it remembers because of a rename or a merge
NAME_CODE_POINTS = 500  # of twenty characters, each with all the marks that a name may have

# No game comes near these. They bound the work that one game from a file can cause.
GAME_BYTES = 1_500_000
PLAYERS_PER_GAME = 1000
ROUNDS_PER_GAME = 1000
PAWNS_PER_GAME = 20_000

BOOK_PAGE = 200
BEST_ROUNDS = 1000  # in the list of cues, and in that of misses
LISTED_PLAYERS = 5000
ROUNDS_IN_LINE = 100  # of a game in the list of games
PAIRS = 5
PAWNS_FOR_PAIR = 10

FEWEST_FLASHBACKS = 12  # with fewer cues from earlier evenings, none is played again
FLASHBACKS = 48  # offered to one game
FLASHBACK_GAMES, FLASHBACK_BYTES = 100, 500_000  # the most that is read to find them
GAMES_FOR_REPEATS = 300  # the latest, in which a cue is looked for
REMEMBERED_TOPICS = 600  # more than there are themes and prompts
REMEMBERED_REPLAYS = 200

CACHED_ITEMS = 60_000  # of all the books' lists that a hub holds in memory
LESSONS_PER_HOUSE = 120_000  # more than a full house of played games has
CACHED_LESSONS = 250_000  # of all the houses' computer players
LARGE_BYTES = 1_000_000  # work on a larger house or file waits for its turn
QUICK_RECOUNT = 100  # games
LARGE_JOBS = 2  # how many such houses are read at once
MEMORY_WAIT = 5 * SECOND  # then a computer moves without its house's memory

HOUSE_IDLE = 400 * DAY  # on a public hub; a group that meets once a year keeps its house
EMPTY_HOUSE_IDLE = 30 * DAY  # one that has settings, and no game
RETRY = 10 * SECOND  # before a repair or an erasure that failed is tried again
BETWEEN_STRIKES = 2 * SECOND  # between clearing struck cues out of other rooms and the files

EDITS_PER_ADDRESS = Rate(burst=100, per_second=0.1)  # saving a file counts too
IMPORTS_PER_ADDRESS = Rate(burst=20, per_second=0.002)  # files that add games
