-- Takes the arguments of `save_room`, and then those of `write_house`.
return save_room(write_house)
