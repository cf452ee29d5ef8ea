"""The limits of a hub and its rooms. Each is far above what a party needs.

docs/reference/server.md lists them. The referee and each feature keep their own.
Times are in milliseconds.
"""

from dataclasses import dataclass

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

# What is stored
ROOMS_PER_HUB = 5000
ROOMS_IN_REDIS = 50_000  # about half of all codes, so that a free one is found quickly
GUESTS_PER_ROOM = 150
CLAIMS_PER_ROOM = 10
HOST_SCREENS_PER_ROOM = 10
LEAVERS_REMEMBERED = 120  # so that a crowd's standings keep their names as people go home
FORMER_NAMES_KEPT = 5  # for each guest
NEWS_KEPT = 6
RECEIPTS_PER_ROOM = 2000
SAVE_ATTEMPTS = 200  # an attempt fails when another hub's change to the room comes first

# How long things last
EVENING_BREAK = 6 * HOUR  # after this, a room and its games belong to an earlier evening
ROOM_IDLE = 24 * HOUR
UNJOINED_ROOM_IDLE = HOUR
CLAIM_LIFE = 3 * MINUTE
CAPTAIN_AWAY = 90 * SECOND
SEAT_AWAY = 30 * SECOND  # then a guest who is there has the better claim to a seat
JUDGE_AWAY = 30 * SECOND
CLOSER_AWAY = 3 * SECOND  # then another player is asked to go on from a reveal
GIVER_AWAY = 20 * SECOND  # in a crowd; then it goes on without them
WRITER_AWAY = 10 * SECOND  # while all write, once the others have finished
GUESSER_AWAY = 3 * SECOND  # where all guess against a timer; long enough for a phone to reconnect
TEAMMATE_AWAY = 5 * SECOND  # then another member of the team gives or places
SECOND_CHANCE = 15 * SECOND  # the least time for a new giver, or for a cue after a rejected one
CROWD_AWAY = 15 * SECOND  # instead, when most guessers drop at once, as they do if the Wi-Fi fails
TABLE_IDLE = 70 * SECOND  # then a game that goes on by itself pauses, and does not play to nobody
LONGEST_TURN = 3 * MINUTE  # that counts against the clock; a longer one is a break
TURN_GRACE = 10 * SECOND  # the least time for a turn after a restart, a closed lid or an empty room
CLOCK_SKEW = 2 * SECOND  # how far another hub's clock may be ahead of this one's
GOODBYE = SECOND // 2  # for the reason to reach the screens before the hub hangs up on them
PARTY_IDLE = 30 * MINUTE  # then the computer may sleep, and a deserted room's tunnel closes
PING_EVERY = 4 * SECOND  # with the next, a silent phone is noticed within 10 s, and not in 45
PING_ANSWER = 3 * SECOND
HUB_SILENT = 5 * SECOND  # after this, the other hubs show a silent hub's players as away

# Connections and what they send
CONNECTIONS = 20_000
METRICS_CONNECTIONS = 8
SOCKETS_PER_ROOM = 200  # then no watcher gets in, and at twice as many no new guest
SOCKETS_PER_TOKEN = 8
GUESTS_PER_CONNECTION = 3  # in one room; a phone opens a connection for each of its seats
MESSAGE_CHARACTERS = 4096  # a longer event is refused
MESSAGE_NESTING = 8
TRANSPORT_BYTES = 65536  # a longer message closes the socket
TRANSPORT_FRAGMENTS = 1000
UNFETCHED_PACKETS = 5000  # waiting for a client that uses long-polling
BODY_BYTES = 1_000_000


@dataclass(frozen=True, slots=True)
class Rate:
    burst: int
    per_second: float


EVENTS_PER_CONNECTION = Rate(burst=300, per_second=50)
AIMS_PER_CONNECTION = Rate(burst=10, per_second=20)
REACTIONS_PER_GUEST = Rate(burst=5, per_second=1)
REACTIONS_PER_ROOM = Rate(burst=30, per_second=8)  # the rest are accepted, and not shown
TYPING_PER_GUEST = Rate(burst=5, per_second=2)
CLAIMS_PER_CONNECTION = Rate(burst=10, per_second=0.1)
WRONG_CODES_PER_ADDRESS = Rate(burst=100, per_second=0.5)
NEW_ROOMS_PER_ADDRESS = Rate(burst=1000, per_second=0.5)
