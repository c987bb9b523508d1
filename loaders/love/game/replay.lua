-- A flight that Slipway has saved.
local json = require("dkjson")

local function isPressed(value) return value == true or value == 1 end

--- Returns its `seed`, its count of `frames`, and `controlsAt(frame)`, where frames count from 0.
return function(path)
  local file = assert(io.open(path, "rb"))
  local replay = json.decode(file:read("*a") or "")
  file:close()
  if type(replay) ~= "table" or not replay.frames then error(path .. " is no replay.", 0) end
  local practice = type(replay.slipway) == "table" and replay.slipway or {}
  if replay.start or replay.drag or practice.doorsOpen == true or practice.orbInTow == true then
    error(path .. " is a practice flight, which does not start as the game does.", 0)
  end

  local function controlsAt(frame)
    local latest = { frame = -1 }
    for _, input in ipairs(replay.inputs or {}) do
      if input.frame <= frame and input.frame >= latest.frame then latest = input end
    end
    return {
      turn = latest.turn or 0,
      thrust = isPressed(latest.thrust), fire = isPressed(latest.fire), tractor = isPressed(latest.tractor),
    }
  end
  return { seed = replay.seed or 0, frames = replay.frames, controlsAt = controlsAt }
end
