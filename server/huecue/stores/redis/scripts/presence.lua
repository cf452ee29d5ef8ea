return presence(ARGV[1])
