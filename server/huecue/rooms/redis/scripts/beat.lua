-- Keeps a hub alive. Returns whether it had been given up for dead, and all the living.
local hub, life = unpack(ARGV)
redis.call('ZREMRANGEBYSCORE', HUBS, '-inf', redis_now())
local was_dead = redis.call('ZADD', HUBS, redis_now() + life, hub)
return { was_dead, redis.call('ZRANGE', HUBS, 0, -1) }
