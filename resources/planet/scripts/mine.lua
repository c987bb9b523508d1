-- Sleeps until it hears something, and then drifts toward where that was. A touch or a shot sets it off.
local function blowUp(self, world)
  world:explode()
  world:noise(10)
  if world:distance() < self.blast and world:sees() then world:lose("The ship was caught by a mine.") end
end

return {
  properties = {
    speed = 0.9,  -- u/s
    blast = 2,    -- u
  },

  heard = function(self, world, noise)
    self.goal = noise
  end,

  step = function(self, world)
    self.vx, self.vy = 0, 0
    if not self.goal then return end
    local way = math.rad(world:bearing(self.goal))
    local x, y = math.cos(way), math.sin(way)
    if world:distance(self.goal) < 0.1 or world:solid(self.x + 0.6 * x, self.y + 0.6 * y) then
      self.goal = nil
    else
      self.vx, self.vy = x * self.speed, y * self.speed
      self.angle = self.angle + 90 * world.dt
    end
  end,

  touched = blowUp,
  shot = blowUp,
}
