return redis.call('GET', KEY .. ARGV[1])
