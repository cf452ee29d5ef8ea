local house = ARGV[1]
return is_damaged(house) and DAMAGED or redis.call('GET', HOUSE .. house)
