"""The one place where features are plugged in.

Each is one folder and one line here. With both deleted, the game still plays.
"""

from pkgutil import resolve_name

from huecue.web.service import Feature

FEATURES: list[type[Feature]] = [
    resolve_name("huecue.houses.feature:Houses"),
    resolve_name("huecue.speech.feature:Speech"),
    resolve_name("huecue.tunnel.feature:InternetSharing"),
]
