-- The hooks of an entity. Keep all that it remembers in self, which starts with its properties and with
-- x, y, vx, vy and angle. The manual's page "Living planets" lists what world can do.
return {
  -- The inspector offers these for each entity.
  properties = { speed = 1 },

  start = function(self, world)
    self.hits = 0
  end,

  -- In every frame, 60 times a second.
  step = function(self, world)
  end,

  shot = function(self, world)
    self.hits = self.hits + 1
    print("hits:", self.hits)
  end,

  touched = function(self, world)
  end,

  heard = function(self, world, noise)
  end,
}
