-- Posts the bodies in a file, each time under a new idempotency key. Arguments: the file, an API key, a prefix.
local bodies, count, key, prefix = {}, 0

function init(arguments)
  for body in io.lines(arguments[1]) do
    bodies[#bodies + 1] = body
  end
  key, prefix = arguments[2], arguments[3]
end

function request()
  count = count + 1
  local headers = { ["Authorization"] = "Bearer " .. key, ["Idempotency-Key"] = prefix .. "-" .. count }
  return wrk.format("POST", nil, headers, bodies[count % #bodies + 1])
end
