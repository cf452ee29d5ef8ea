local code, version, expires, record, key = unpack(ARGV)
if redis.call('EXISTS', ROOM .. code, KEY .. key) > 0 then
  return 0
end
redis.call('HSET', ROOM .. code, 'version', version, 'record', record, 'key', key)
redis.call('SET', KEY .. key, code)
redis.call('ZADD', ROOMS, expires, code)
return 1
