redis.call('PUBLISH', CHANNELS .. ARGV[1], 'aim ' .. ARGV[2])
