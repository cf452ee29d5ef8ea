delete_house(ARGV[1])
