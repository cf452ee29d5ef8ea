local house = ARGV[1]
return is_damaged(house) and DAMAGED or redis.call('HMGET', GAMES .. house, unpack(ARGV, 2))
