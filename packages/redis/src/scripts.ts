/** The value of the `format` key. */
export const FORMAT = { name: "hawser store", version: 1 } as const;

const MARK = `${FORMAT.name} ${FORMAT.version}`;

/** Every script is given the same keys, and touches none unless the format is this one. */
const script = (body: string) => `
  local format, log, keys, lease = unpack(KEYS)
  local found = redis.pcall('GET', format)
  if found and found ~= '${MARK}' then
    return redis.error_reply('HAWSERFORMAT ' .. (type(found) == 'string' and found:sub(1, 40) or ''))
  end
  ${body}`;

/** Redis does not undo a script that fails, so each makes the calls that can fail before it changes a log. */
export const SCRIPTS = {
  append: script(`
    local length = redis.call('LLEN', log)
    if ARGV[3] and tonumber(ARGV[3]) ~= length then return -1 end
    if not found then redis.call('SET', format, '${MARK}') end
    if length == 0 then redis.call('SADD', keys, ARGV[1]) end
    return redis.call('RPUSH', log, ARGV[2]) - 1`),
  read: script(`
    local length, start = redis.call('LLEN', log), tonumber(ARGV[1])
    if start < 0 then start = math.max(0, length + start) end
    local stop = math.min(length, start + tonumber(ARGV[2]))
    return { start, start < stop and redis.call('LRANGE', log, start, stop - 1) or {} }`),
  keys: script(`
    local matching = {}
    for _, key in ipairs(redis.call('SMEMBERS', keys)) do
      if key:sub(1, #ARGV[1]) == ARGV[1] then matching[#matching + 1] = key end
    end
    return matching`),
  remove: script(`
    redis.call('LLEN', log)
    redis.call('SREM', keys, ARGV[1])
    return redis.call('DEL', log)`),
  // A full server lets a script go on once it has deleted, so sessions can still be locked and erased.
  lease: script(`
    local holder = redis.call('GET', lease)
    if holder and holder ~= ARGV[1] then return holder end
    redis.call('DEL', lease)
    redis.call('SET', lease, ARGV[1], 'PX', ARGV[2])
    return ARGV[1]`),
  release: script(`return redis.call('GET', lease) == ARGV[1] and redis.call('DEL', lease) or 0`),
};
