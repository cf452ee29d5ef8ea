import argparse
import asyncio
import gc
import os
import platform
import resource

from bench.hub import crowd, full_house, heavy_houses, one_hub, several_hubs, teams, waiting

WITH_REDIS = (several_hubs.hubs, several_hubs.outage)
PARTS = {
    part.__name__: part
    for part in (
        one_hub.start,
        one_hub.room,
        one_hub.rooms,
        one_hub.games,
        crowd.crowd,
        teams.teams,
        full_house.house,
        heavy_houses.heavy,
        waiting.waiting,
        *WITH_REDIS,
    )
}
OPEN_FILES = 10_240


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.hub")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    names = parser.parse_args().parts or list(PARTS)
    if unknown := set(names) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)}")
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, OPEN_FILES), hard))

    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    gc.disable()  # the players' own pauses would be taken for the server's
    for name in names:
        print(
            f"\n{PARTS[name].__doc__} ({name}; load average {os.getloadavg()[0]:.1f})", flush=True
        )
        if PARTS[name] in WITH_REDIS and not several_hubs.has_redis():
            print("  not measured: install redis-server")
        else:
            asyncio.run(PARTS[name]())
        gc.collect()


main()
