return redis.call('HGET', ROOM .. ARGV[1], 'record')
