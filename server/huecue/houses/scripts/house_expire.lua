-- Takes the time. It deletes only a few houses, because Redis does nothing else meanwhile.
local AT_A_TIME = 20
if not is_a('zset', HOUSES) then
  return DAMAGED
end
local deleted = 0
for _, house in ipairs(redis.call('ZRANGEBYSCORE', HOUSES, '-inf', ARGV[1])) do
  if deleted < AT_A_TIME and redis.call('EXISTS', HOUSE_ROOMS .. house) == 0 then
    delete_house(house)
    deleted = deleted + 1
  end
end
