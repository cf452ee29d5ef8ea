-- Replaces one hub's report on a room, or withdraws it, and publishes all hubs' reports.
local code, hub, report = unpack(ARGV)
if report ~= '' and redis.call('EXISTS', ROOM .. code) == 1 then
  redis.call('HSET', PRESENCE .. code, hub, report)
else
  redis.call('HDEL', PRESENCE .. code, hub)
end
redis.call('PUBLISH', CHANNELS .. code, 'roll ' .. presence(code))
