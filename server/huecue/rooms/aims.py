from huecue.rooms.moves import Aim as Aim
from huecue.rooms.moves import lined_up as lined_up
