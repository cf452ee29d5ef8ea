return roll(ARGV[1])
