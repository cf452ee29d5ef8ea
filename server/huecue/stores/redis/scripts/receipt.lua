return redis.call('ZSCORE', RECEIPTS .. ARGV[1], ARGV[2])
