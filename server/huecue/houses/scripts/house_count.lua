return is_a('zset', HOUSES) and redis.call('ZCARD', HOUSES) or DAMAGED
