-- Loads a design that `slipway bake` has written. Copy it into your game: it is stable, as the baked format is.
-- It needs dkjson, and only `newTerrain` needs LÖVE.
--
-- A design is the table that the schema describes. null is nil, and a list counts from 1, but an index that the
-- file holds, such as a door's switch or a part's room, counts from 0.
local json = require("dkjson")

local slipway = {}

-- In meters. Box2D takes no points that are nearer to each other.
local leastGap = 0.0051

--- Raises an error for a text that is no baked design.
function slipway.decode(text)
  local design, _, problem = json.decode(text)
  if type(design) ~= "table" or design.format ~= "slipway.baked" then
    error("This is no baked design. Make one with slipway bake. " .. (problem or ""), 0)
  end
  if design.version ~= 1 then error("This baked design is newer than its loader.", 0) end
  return design
end

--- From a path on the disk. For a file inside your game, decode what love.filesystem.read gives.
function slipway.load(path)
  local file = assert(io.open(path, "rb"))
  local text = file:read("*a")
  file:close()
  return slipway.decode(text or "")
end

local function cellOf(rows, x, y)
  return rows and rows[y + 1] and rows[y + 1][x + 1]
end

--- Of an airship: from a tile to the nearest supplier. nil without a route.
function slipway.travelMs(airship, resource, x, y)
  return cellOf(airship.fields[resource], x, y)
end

--- Of a submarine. nil in a wall or the sea.
function slipway.roomAt(submarine, x, y)
  local index = cellOf(submarine.roomMap, x, y)
  return index and submarine.rooms[index + 1]
end

--- The list x1, y1, x2, y2, ... that LÖVE takes for a line or a polygon.
function slipway.flatten(points, scale)
  local numbers = {}
  for _, point in ipairs(points) do
    numbers[#numbers + 1] = point[1] * (scale or 1)
    numbers[#numbers + 1] = point[2] * (scale or 1)
  end
  return numbers
end

local function distance(a, b)
  return math.sqrt((a[1] - b[1]) ^ 2 + (a[2] - b[2]) ^ 2)
end

local function spacedOut(points, isClosed, gap)
  local kept = {}
  for _, point in ipairs(points) do
    if #kept == 0 or distance(point, kept[#kept]) > gap then kept[#kept + 1] = point end
  end
  while isClosed and #kept > 1 and distance(kept[1], kept[#kept]) <= gap do kept[#kept] = nil end
  return kept
end

local function isSliver(corners, gap)
  local twiceArea, longest = 0, 0
  for i = 2, #corners do
    local first, a, b = corners[1], corners[i - 1], corners[i]
    twiceArea = twiceArea + (a[1] - first[1]) * (b[2] - first[2]) - (a[2] - first[2]) * (b[1] - first[1])
    longest = math.max(longest, distance(b, first))
  end
  return twiceArea <= longest * gap
end

--- A planet's bodies in a love.physics world, with y up and a unit as long as `scale`, by default a meter.
-- Returns { rock = a static body, doors = { [solid] = a kinematic body, at the origin while it is shut } }.
function slipway.newTerrain(world, planet, scale)
  local physics = love.physics
  scale = scale or physics.getMeter()
  local gap = leastGap * physics.getMeter() / scale
  local terrain = { rock = physics.newBody(world, 0, 0, "static"), doors = {} }
  for _, chain in ipairs(planet.chains) do
    local points = spacedOut(chain.points, chain.closed, gap)
    if #points >= (chain.closed and 3 or 2) then
      physics.newFixture(terrain.rock, physics.newChainShape(chain.closed, slipway.flatten(points, scale)))
    end
  end
  for _, solid in ipairs(planet.solids) do
    if solid.door then
      terrain.doors[solid] = physics.newBody(world, 0, 0, "kinematic")
      for _, piece in ipairs(solid.convex) do
        local corners = spacedOut(piece, true, gap)
        if not isSliver(corners, gap) then
          physics.newFixture(terrain.doors[solid], physics.newPolygonShape(slipway.flatten(corners, scale)))
        end
      end
    end
  end
  return terrain
end

return slipway
