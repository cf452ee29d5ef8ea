-- This comes before each script here, after the rooms' own common.lua.

local HOUSES = 'huecue:houses' -- sorted set: a house's id, by when the house expires
local HOUSE = 'huecue:house:' -- and a house's id; string: its record
local GAMES = 'huecue:games:' -- and a house's id; hash: each game's record, by the game's id
local DATES = 'huecue:dates:' -- and a house's id; sorted set: a game's id, by when it ended

local function is_a(kind, key)
  local found = redis.call('TYPE', key).ok
  return found == kind or found == 'none'
end

-- A script cannot be undone once it has failed halfway, so this is asked before any write.
local DAMAGED = -1
local function is_damaged(house)
  return not (is_a('zset', HOUSES) and is_a('string', HOUSE .. house)
    and is_a('hash', GAMES .. house) and is_a('zset', DATES .. house))
end

-- Stores the change that begins at ARGV[at]. Returns 1, or 0 if another change came first.
local function write_house(at)
  local house, was, record, expires, drops = unpack(ARGV, at, at + 4)
  if is_damaged(house) then
    return DAMAGED
  end
  if (redis.call('GET', HOUSE .. house) or '') ~= was then
    return 0
  end
  redis.call('SET', HOUSE .. house, record)
  redis.call('ZADD', HOUSES, expires, house)
  for index = at + 5, at + 4 + drops do
    redis.call('HDEL', GAMES .. house, ARGV[index])
    redis.call('ZREM', DATES .. house, ARGV[index])
  end
  for index = at + 5 + drops, #ARGV, 3 do -- an id, a date and a record
    redis.call('HSET', GAMES .. house, ARGV[index], ARGV[index + 2])
    redis.call('ZADD', DATES .. house, ARGV[index + 1], ARGV[index])
  end
  return 1
end

local function delete_house(house)
  redis.call('DEL', HOUSE .. house, GAMES .. house, DATES .. house)
  redis.pcall('ZREM', HOUSES, house)
end
