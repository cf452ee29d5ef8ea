-- Marks a hub as alive. Returns whether it was not listed as alive before, and all living hubs.
local hub, life = unpack(ARGV)
redis.call('ZREMRANGEBYSCORE', HUBS, '-inf', redis_now())
local was_unknown = redis.call('ZADD', HUBS, redis_now() + life, hub)
return { was_unknown, redis.call('ZRANGE', HUBS, 0, -1) }
