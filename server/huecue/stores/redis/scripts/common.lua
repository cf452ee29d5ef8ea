-- connection.py puts this before every script, after setting FORMAT and CHANNELS.
-- Format 1 calls a room's presence reports its "roll", in a key and in a message.

local ROOMS = 'huecue:rooms' -- sorted set: code, by when the room expires
local HUBS = 'huecue:hubs' -- sorted set: hub, by when it counts as dead
local LEAD = 'huecue:lead' -- string: how far the hubs' clock is ahead of Redis's
local ROOM = 'huecue:room:' -- and a code; hash: version, record, key, house
local RECEIPTS = 'huecue:receipts:' -- and a code; sorted set: receipt, by version
local PRESENCE = 'huecue:roll:' -- and a code; hash: each hub's report of its sockets
local KEY = 'huecue:key:' -- and the digest of a `create` key; string: the code
local HOUSE_ROOMS = 'huecue:house-rooms:' -- and a house's id; set: the codes of its rooms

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

-- Lists a room under its house, or under none for ''. A damaged list must not stop the room.
local function move_room(code, house)
  local before = redis.call('HGET', ROOM .. code, 'house') or ''
  if before ~= house then
    redis.pcall('SREM', HOUSE_ROOMS .. before, code)
    if house ~= '' then
      redis.pcall('SADD', HOUSE_ROOMS .. house, code)
    end
    redis.call('HSET', ROOM .. code, 'house', house)
  end
end

-- Takes the script's first seven arguments. `along_with` is given the index of the next, and can
-- call the save off by returning anything but 1.
local function save_room(along_with)
  local code, version, expires, record, house, receipt, receipts_kept = unpack(ARGV, 1, 7)
  if tonumber(redis.call('HGET', ROOM .. code, 'version')) ~= version - 1
    or redis.call('ZSCORE', RECEIPTS .. code, receipt) then
    return 0
  end
  local written = along_with and along_with(8) or 1
  if written ~= 1 then
    return written
  end
  move_room(code, house)
  redis.call('HSET', ROOM .. code, 'version', version, 'record', record)
  redis.call('ZADD', ROOMS, expires, code)
  if receipt ~= '' then
    redis.call('ZADD', RECEIPTS .. code, version, receipt)
    redis.call('ZREMRANGEBYSCORE', RECEIPTS .. code, 0, version - receipts_kept - 1)
  end
  -- Publishing here means that the other hubs hear of the change even if this one dies right now.
  redis.call('PUBLISH', CHANNELS .. code, 'room ' .. version .. ' ' .. record)
  return 1
end
