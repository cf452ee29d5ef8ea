return write_house(1)
