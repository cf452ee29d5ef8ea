-- A write, so that it also fails on a Redis that is full, or a replica.
redis.call('SET', 'huecue:format', FORMAT, 'NX')
