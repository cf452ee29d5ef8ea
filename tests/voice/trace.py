"""Reads strace's log for what a hub and its workers tried to reach, and tried to write.

An attempt counts whether or not it succeeded.
"""

import re
from ipaddress import ip_address
from os.path import normpath
from pathlib import Path

_OPENS = ("open", "openat", "openat2")
_CHANGES = (
    *("creat", "truncate", "mkdir", "mkdirat", "mknod", "mknodat", "rmdir", "unlink", "unlinkat"),
    *("rename", "renameat", "renameat2", "link", "linkat", "symlink", "symlinkat"),
)
_SENDS = ("connect", "sendto", "sendmsg", "sendmmsg")
DNS_PORT = 53

_CALL = re.compile(r"^\d+ +(\w+)\((.*)", re.MULTILINE)
# A path, after the folder that it is relative to if the call has one.
_PATH = re.compile(r'(?:<([^<>]*)>, )?"((?:[^"\\]|\\.)*)"')
_ADDRESS = re.compile(r'sin6?_port=htons\((\d+)\)[^{}]*?"([^"]+)"')
# With systemd, a name is looked up through a socket file and not over the network.
_RESOLVER = re.compile(r'sun_path="([^"]*/resolve/[^"]*)"')


def strace_options(log):
    # The question mark allows for a call that this processor does not have.
    calls = ",".join(f"?{call}" for call in (*_OPENS, *_CHANGES, *_SENDS))
    return ["-f", "--seccomp-bpf", "-qq", "-y", "-s", "0", "-e", f"trace={calls}", "-o", str(log)]


def addresses(log):
    return {(host, int(port)) for port, host in _ADDRESS.findall(log)}


def outside_connections(log):
    """A look-up of a name is one too, even through a resolver on this machine."""
    return {
        *(f"{host} port {port}" for host, port in addresses(log) if _is_outside(host, port)),
        *_RESOLVER.findall(log),
    }


def _is_outside(host, port):
    return port == DNS_PORT or not ip_address(host).is_loopback


def written_paths(log, working_folder):
    written = set()
    for call, arguments in _CALL.findall(log):
        if call in _CHANGES or (call in _OPENS and re.search("O_(WRONLY|RDWR|CREAT)", arguments)):
            for folder, path in _PATH.findall(arguments):
                written.add(Path(normpath(Path(folder or working_folder, path))))
    return written
