from huecue.rooms.timeouts import brought_to_present as brought_to_present
