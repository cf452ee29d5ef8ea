"""Every limit in one place. Each is far above what a party needs; docs/hosting.md lists them."""

from dataclasses import dataclass

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE

ROOMS_PER_HUB = 5000
ROOMS_IN_REDIS = 50_000  # for all its hubs: about half of the codes, so a free one is soon found
SOCKETS_PER_ROOM = 100  # then no watcher gets in; at twice as many, no newcomer
SOCKETS_PER_TOKEN = 8
GUESTS_PER_ROOM = 50
GUESTS_PER_CONNECTION = 3  # in one room; a phone opens a connection for each of its seats
CLAIMS_PER_ROOM = 10
HOST_SCREENS_PER_ROOM = 10
LEAVERS_REMEMBERED = 30
NEWS_KEPT = 6
RECEIPTS_PER_ROOM = 2000
SAVE_ATTEMPTS = 50  # each one that fails should mean that another hub's change came first

ROOM_IDLE = 24 * HOUR
UNJOINED_ROOM_IDLE = HOUR
CLAIM_LIFE = 3 * MINUTE
CAPTAIN_AWAY = 90 * SECOND
JUDGE_AWAY = 30 * SECOND
CLOCK_SKEW = 2 * SECOND  # how far another hub's clock may be ahead of this one's
HUB_SILENT = 5 * SECOND  # then the other hubs show its players as away

MESSAGE_CHARACTERS = 4096  # past this an event is refused
TRANSPORT_BYTES = 65536  # past this the socket is closed
NESTING = 8


@dataclass(frozen=True, slots=True)
class Rate:
    burst: int
    per_second: float


EVENTS_PER_SOCKET = Rate(burst=300, per_second=50)
AIMS_PER_SOCKET = Rate(burst=10, per_second=20)
CLAIMS_PER_CONNECTION = Rate(burst=10, per_second=0.1)
WRONG_CODES_PER_ADDRESS = Rate(burst=100, per_second=0.5)
NEW_ROOMS_PER_ADDRESS = Rate(burst=1000, per_second=0.5)
