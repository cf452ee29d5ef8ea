return redis.call('ZCARD', ROOMS)
