-- Format 2 only adds keys, and format 3 brings each record forward when it is read. So raising the
-- number is all that has to be done here. Older hubs then stop.
if format < FORMAT then
  redis.call('SET', 'huecue:format', FORMAT)
end
-- A write, so that it also fails on a Redis that is full, or a replica.
redis.call('SET', 'huecue:format', FORMAT, 'NX')
