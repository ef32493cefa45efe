-- The far end of mame.py. It runs each line of standard input as Lua, and prints the answer
-- after "= ". Emulated time passes only within a command.

local machine = manager.machine
local cpu = machine.devices[":maincpu"]
local memory = cpu.spaces["program"]

local function run_until(condition, seconds)
  local deadline = emu.time() + seconds
  while not condition() do
    if emu.time() > deadline then return false end
    coroutine.yield()
  end
  return true
end

local function drive(number)
  for _, image in pairs(machine.images) do
    if image.brief_instance_name == "flop" .. number then return image end
  end
end

function run(seconds)
  return not run_until(function() return false end, seconds)
end

function read(first, count)
  local bytes = memory:read_range(first, first + count - 1, 8)
  return (bytes:gsub(".", function(byte) return ("%02x"):format(byte:byte()) end))
end

-- The low six bits of a screen code choose its glyph.
local glyphs = {}
for code = 0, 255 do
  glyphs[string.char(code)] = string.char((code + 32) % 64 + 32)
end

function wait(text, seconds)
  return run_until(function()
    return memory:read_range(0x400, 0x7ff, 8):gsub(".", glyphs):find(text, 1, true)
  end, seconds)
end

-- Until a byte has been other than zero for three frames.
function settle(address, seconds)
  local frames = 0
  return run_until(function()
    frames = memory:read_u8(address) ~= 0 and frames + 1 or 0
    return frames > 3
  end, seconds)
end

-- Until the program has taken the key.
function press(text)
  machine.natkeyboard:post(text)
  return run_until(function() return machine.natkeyboard.empty end, 5) and run(0.1)
    and run_until(function() return memory:read_u8(0xc000) < 0x80 end, 60)
end

function eject(number)
  drive(number):unload()
  return run(0.6)
end

function insert(path, number)
  drive(number):load(path)
  return run(0.1)
end

function screenshot(path)
  machine.screens[":screen"]:snapshot(path)
  return true
end

local session = coroutine.create(function()
  for line in io.lines() do
    print("= " .. tostring(assert(load("return " .. line, line, "t", _ENV))()))
    io.stdout:flush()
  end
  os.exit(0) -- MAME's own way out often crashes after a script
end)

emu.register_frame_done(function()
  local succeeded, reason = coroutine.resume(session)
  if not succeeded then
    print(reason)
    os.exit(1)
  end
end)
