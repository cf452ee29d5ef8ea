local rooms = HOUSE_ROOMS .. ARGV[1]
return is_a('set', rooms) and redis.call('SMEMBERS', rooms) or DAMAGED
