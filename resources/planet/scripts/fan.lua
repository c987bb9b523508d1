-- Blows the ship away from itself, along the way that it faces. Rock gives shelter.
return {
  properties = {
    wind = 5,    -- u/s², right in front of it
    range = 14,  -- u, where the wind has died down
    spread = 2,  -- u, to either side
  },

  step = function(self, world)
    local forwardX, forwardY = math.cos(math.rad(self.angle)), math.sin(math.rad(self.angle))
    local x, y = world.ship.x - self.x, world.ship.y - self.y
    local ahead = x * forwardX + y * forwardY
    local aside = math.abs(x * forwardY - y * forwardX)
    if ahead > 0 and ahead < self.range and aside < self.spread and world:sees() then
      local wind = self.wind * (1 - ahead / self.range)
      world.ship:push(forwardX * wind, forwardY * wind)
    end
  end,
}
