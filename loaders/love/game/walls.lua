-- What stops ships, shots and sight: the chains of the rock, and each door as far as it has slid.
local vector = require("game.vector")

local Walls = {}
Walls.__index = Walls

function Walls.new(planet)
  local walls = setmetatable({ wrap = planet.world.wrap, rock = {}, doors = {}, slides = {} }, Walls)
  local function addSides(sides, points, isClosed)
    for i = 1, isClosed and #points or #points - 1 do
      sides[#sides + 1] = { vector.of(points[i]), vector.of(points[i % #points + 1]) }
    end
    return sides
  end
  for _, chain in ipairs(planet.chains) do addSides(walls.rock, chain.points, chain.closed) end
  for _, solid in ipairs(planet.solids) do
    if solid.door then walls.doors[solid], walls.slides[solid] = addSides({}, solid.outline, true), vector.zero end
  end
  return walls
end

--- The image of `point` that is nearest to `viewer`, in a world that wraps.
function Walls:seenFrom(viewer, point)
  if not self.wrap then return point end
  return point - vector.new(self.wrap.width * math.floor((point[1] - viewer[1]) / self.wrap.width + 0.5), 0)
end

function Walls:inside(point)
  return self.wrap and vector.new(self.wrap.left + (point[1] - self.wrap.left) % self.wrap.width, point[2]) or point
end

--- Calls `visit` with the ends of each side that may come within `margin` of the line.
function Walls:eachNear(from, to, margin, visit)
  local function search(sides, shift)
    local left, right = math.min(from[1], to[1]) - margin - shift[1], math.max(from[1], to[1]) + margin - shift[1]
    local bottom, top = math.min(from[2], to[2]) - margin - shift[2], math.max(from[2], to[2]) + margin - shift[2]
    for _, side in ipairs(sides) do
      local a, b = side[1], side[2]
      if math.max(a[1], b[1]) >= left and math.min(a[1], b[1]) <= right
          and math.max(a[2], b[2]) >= bottom and math.min(a[2], b[2]) <= top then
        visit(a + shift, b + shift)
      end
    end
  end
  for image = self.wrap and -1 or 0, self.wrap and 1 or 0 do
    local shift = vector.new(self.wrap and image * self.wrap.width or 0, 0)
    search(self.rock, shift)
    for solid, sides in pairs(self.doors) do search(sides, shift + self.slides[solid]) end
  end
end

--- The share of the way at which a line first meets a wall, or nil. Within `grace` of its ends it meets none.
function Walls:crossing(from, to, grace)
  local along, first = to - from, nil
  local least = grace and grace / along:length() or 0
  self:eachNear(from, to, 0, function(a, b)
    local slant = along:cross(b - a)
    local share, onSide = (a - from):cross(b - a) / slant, (a - from):cross(along) / slant
    if share >= least and share <= (first or 1 - least) and onSide >= 0 and onSide <= 1 then first = share end
  end)
  return first
end

--- An end may rest on a wall.
function Walls:blocks(from, to)
  return self:crossing(from, to, 1e-6) ~= nil
end

--- Whether a disc touches a wall anywhere on its way.
function Walls:touches(from, to, radius)
  local nearest = self:crossing(from, to) and 0 or math.huge
  self:eachNear(from, to, radius, function(a, b)
    nearest = math.min(nearest, to:distanceToLine(a, b), a:distanceToLine(from, to), b:distanceToLine(from, to))
  end)
  return nearest < radius * (1 - 1e-6)
end

return Walls
