-- connection.py puts this before every script, after setting FORMAT and CHANNELS.
-- Format 1 calls a room's presence reports its "roll", in a key and in a message.

local ROOMS = 'huecue:rooms' -- sorted set: code, by when the room expires
local HUBS = 'huecue:hubs' -- sorted set: hub, by when it counts as dead
local LEAD = 'huecue:lead' -- string: how far the hubs' clock is ahead of Redis's
local ROOM = 'huecue:room:' -- and a code; hash: version, record, key
local RECEIPTS = 'huecue:receipts:' -- and a code; sorted set: receipt, by version
local PRESENCE = 'huecue:roll:' -- and a code; hash: each hub's report of its sockets
local KEY = 'huecue:key:' -- and the digest of a `create` key; string: the code

-- Checked every time, because a newer hub can arrive while this one runs.
local format = tonumber(redis.call('GET', 'huecue:format') or FORMAT)
if format > FORMAT then
  return redis.error_reply('ERR its rooms are from a newer HueCue (format ' .. format
    .. '; this one reads ' .. FORMAT .. '); upgrade, or choose another database')
end

-- Heartbeats are timed by Redis's clock, so that a hub with a wrong clock is not taken for dead.
local function redis_now()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

-- The reports of the living hubs that have sockets in a room. Dead hubs' are dropped.
local function presence(code)
  local reports = {}
  for _, hub in ipairs(redis.call('HKEYS', PRESENCE .. code)) do
    if tonumber(redis.call('ZSCORE', HUBS, hub) or 0) > redis_now() then
      table.insert(reports, redis.call('HGET', PRESENCE .. code, hub))
    else
      redis.call('HDEL', PRESENCE .. code, hub)
    end
  end
  return '[' .. table.concat(reports, ',') .. ']'
end
