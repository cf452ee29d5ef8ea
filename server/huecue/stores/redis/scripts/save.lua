return save_room()
