-- Put before every script, after link.py has set FORMAT and CHANNELS.

local ROOMS = 'huecue:rooms' -- sorted set: code, by when the room expires
local HUBS = 'huecue:hubs' -- sorted set: hub, by when it counts as dead
local LEAD = 'huecue:lead' -- string: how far the hubs' clock is ahead of Redis's
local ROOM = 'huecue:room:' -- and a code; hash: version, record, key
local RECEIPTS = 'huecue:receipts:' -- and a code; sorted set: receipt, by version
local ROLL = 'huecue:roll:' -- and a code; hash: each hub's report of its sockets
local KEY = 'huecue:key:' -- and the digest of a `create` key; string: the code

-- Checked every time, because a newer hub can arrive while this one runs.
local format = tonumber(redis.call('GET', 'huecue:format') or FORMAT)
if format > FORMAT then
  return redis.error_reply('ERR its rooms are from a newer HueCue (format ' .. format
    .. '; this one reads ' .. FORMAT .. '); upgrade, or choose another database')
end

-- Hubs are timed by Redis's clock, so that a wrong one of their own cannot kill them.
local function redis_now()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

-- The reports of the living hubs that have sockets in a room. Dead hubs' are dropped.
local function roll(code)
  local reports = {}
  for _, hub in ipairs(redis.call('HKEYS', ROLL .. code)) do
    if tonumber(redis.call('ZSCORE', HUBS, hub) or 0) > redis_now() then
      table.insert(reports, redis.call('HGET', ROLL .. code, hub))
    else
      redis.call('HDEL', ROLL .. code, hub)
    end
  end
  return '[' .. table.concat(reports, ',') .. ']'
end
