-- Takes a hub's time, and returns the time that all hubs share: Redis's own, plus a lead.
-- When Redis's clock is set back the hubs run on, and the lead grows so that a new hub agrees.
local SLACK = 250 -- without some slack, rounding errors would add up
local lead = tonumber(redis.call('GET', LEAD)) or 0
local hubs_lead = ARGV[1] - redis_now()
if hubs_lead > lead + SLACK then
  lead = hubs_lead
  redis.call('SET', LEAD, lead)
end
return redis_now() + lead
