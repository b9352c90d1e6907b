-- Posts one body again and again. Arguments: the body, then headers as "Name: value".
function init(arguments)
  wrk.method, wrk.body = "POST", arguments[1]
  for index = 2, #arguments do
    local name, value = arguments[index]:match("^(.-): (.*)$")
    wrk.headers[name] = value
  end
end
