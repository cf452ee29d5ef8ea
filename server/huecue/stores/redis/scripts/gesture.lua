redis.call('PUBLISH', CHANNELS .. ARGV[1], 'gesture ' .. ARGV[2])
