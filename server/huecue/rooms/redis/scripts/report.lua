-- Replaces one hub's report on a room, or withdraws it, and publishes the whole roll.
local code, hub, report = unpack(ARGV)
if report ~= '' and redis.call('EXISTS', ROOM .. code) == 1 then
  redis.call('HSET', ROLL .. code, hub, report)
else
  redis.call('HDEL', ROLL .. code, hub)
end
redis.call('PUBLISH', CHANNELS .. code, 'roll ' .. roll(code))
