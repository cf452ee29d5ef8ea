"""A real hub whose clock a test can put forward by hours, even while it is not running."""

from tests.support.process import patched

# The hub believes a jump forwards, as it does after a laptop's lid was shut.
WITH_MOVABLE_CLOCK = patched("""
    from pathlib import Path
    from huecue import runtime
    from huecue.hub import clock

    def later(real=clock._computer_time, hours=Path("hours")):
        return real() + (hours.stat().st_size * 3_600_000 if hours.exists() else 0)

    clock._computer_time = later
""")


def let_hours_pass(hub, hours):
    """The file's size is the number of hours, so that it is never read half written."""
    with (hub.folder / "hours").open("a") as file:
        file.write("." * hours)


def restart_after(hub, hours):
    hub.kill()
    let_hours_pass(hub, hours)
    hub.start()
