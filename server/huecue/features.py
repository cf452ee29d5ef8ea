"""The one place where features are plugged in. Without any, the game still plays."""

from huecue.houses.feature import Houses
from huecue.web.service import Feature

FEATURES: list[type[Feature]] = [Houses]
