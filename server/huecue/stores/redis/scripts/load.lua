-- Returns the version and the record, each empty if it is lost, or nothing if there is no room.
local kind = redis.call('TYPE', ROOM .. ARGV[1]).ok
if kind == 'none' then
  return false
end
local found = kind == 'hash' and redis.call('HMGET', ROOM .. ARGV[1], 'version', 'record') or {}
return { found[1] or '', found[2] or '' }
