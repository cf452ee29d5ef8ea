"""The reading of strace's log, on which real_privacy.py rests."""

from pathlib import Path

from tests.voice.trace import outside_connections, written_paths

NETWORK = """
11 connect(3<socket:[1]>, {sa_family=AF_INET, sin_port=htons(4000), \
sin_addr=inet_addr("127.0.0.1")}, 16) = 0
11 connect(3<socket:[1]>, {sa_family=AF_INET, sin_port=htons(53), \
sin_addr=inet_addr("127.0.0.53")}, 16 <unfinished ...>
12 sendto(3<socket:[1]>, ""..., 9, 0, {sa_family=AF_INET, sin_port=htons(443), \
sin_addr=inet_addr("192.0.2.1")}, 16) = -1 ENETUNREACH (Network is unreachable)
12 connect(3<socket:[1]>, {sa_family=AF_INET6, sin6_port=htons(80), sin6_flowinfo=htonl(0), \
inet_pton(AF_INET6, "2001:db8::1", &sin6_addr), sin6_scope_id=0}, 28) = -1 ENETUNREACH
12 connect(3<socket:[1]>, {sa_family=AF_UNIX, sun_path="/run/systemd/resolve/io"}, 42) = 0
"""
FILES = """
11 openat(AT_FDCWD</hub>, "/etc/read", O_RDONLY|O_CLOEXEC) = 3</etc/read>
11 openat(AT_FDCWD</hub>, "data/../opened", O_RDWR|O_CREAT, 0644) = 3</hub/opened>
12 mkdir("/home/a folder", 0777) = -1 EACCES (Permission denied)
12 rename("old", "/new") = 0
12 unlinkat(4</tmp/scratch>, "gone", 0 <unfinished ...>
"""


def test_every_attempt_to_leave_the_machine_or_look_up_a_name_is_found():
    assert outside_connections(NETWORK) == {
        "127.0.0.53 port 53",
        "192.0.2.1 port 443",
        "2001:db8::1 port 80",
        "/run/systemd/resolve/io",
    }


def test_every_attempt_to_write_is_found():
    expected = ("/hub/opened", "/home/a folder", "/hub/old", "/new", "/tmp/scratch/gone")
    assert written_paths(FILES, "/hub") == set(map(Path, expected))
