-- Roams the sky, and crosses the seam of a planet that wraps. It has one missile in the air at a time, and
-- aims one in four.
local MISSILE_SPEED, MISSILE_SECONDS = 6, 2.5

local function rise(self, world)
  if world:solid(self.x + self.speed, self.y - 1.5) then return 2 end
  return self.height + 1.5 * math.sin(world.time) - self.y
end

return {
  properties = {
    speed = 3,   -- u/s, to the right
    range = 14,  -- u, within which it fires
    armor = 2,   -- shots that it takes
  },

  start = function(self)
    self.height = self.y
    self.readyAt = 1
  end,

  step = function(self, world)
    self.vx, self.vy = self.speed, rise(self, world)
    if world.missiles > 0 or world.time < self.readyAt then return end
    if world:distance() > self.range or not world:sees() then return end

    local isAimed = math.random(4) == 1
    world:fire(isAimed and world:aim(MISSILE_SPEED) or 360 * math.random(), MISSILE_SPEED, MISSILE_SECONDS)
    self.readyAt = world.time + 0.5
  end,

  shot = function(self, world)
    self.armor = self.armor - 1
    if self.armor <= 0 then world:explode() end
  end,

  touched = function(self, world)
    world:lose("The ship flew into a saucer.")
  end,
}
