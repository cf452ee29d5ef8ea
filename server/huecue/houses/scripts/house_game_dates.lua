local house = ARGV[1]
return is_damaged(house) and DAMAGED or redis.call('ZRANGE', DATES .. house, 0, -1, 'WITHSCORES')
