-- The game runs at a fixed rate, whatever the screen's.
local step = { rate = 60, seconds = 1 / 60 }

--- A timer one frame later. Rounding cannot leave it a sliver that would last another frame.
function step.countedDown(seconds)
  return seconds < step.seconds * (1 + 1e-6) and 0 or seconds - step.seconds
end

return step
