-- Draws a flight, with the camera on the ship.
local slipway = require("slipway")

local graphics = love.graphics
local unitsHigh = 28
local doorColor, lightColor = { 0.95, 0.76, 0.42 }, { 0.96, 0.95, 0.93 }

local function setColor(color, brightness)
  graphics.setColor(color[1] * (brightness or 1), color[2] * (brightness or 1), color[3] * (brightness or 1))
end

local function colorOf(class)
  local function channel(at) return tonumber((class.color or "#c8ccd6"):sub(at, at + 1), 16) / 255 end
  return { channel(2), channel(4), channel(6) }
end

local function drawClass(class, place, degrees, scale)
  graphics.push()
  graphics.translate(place[1], place[2])
  graphics.rotate(math.rad(degrees - 90))
  graphics.scale(scale)
  setColor(colorOf(class))
  local least, most = class.box[1], class.box[2]
  if #class.drawing == 0 then graphics.rectangle("line", least[1], least[2], most[1] - least[1], most[2] - least[2]) end
  for _, stroke in ipairs(class.drawing) do
    if #stroke == 3 then graphics.circle("line", stroke[1], stroke[2], stroke[3], 20) else graphics.line(stroke) end
  end
  graphics.pop()
end

local function drawOrb(place, radius)
  setColor(lightColor)
  graphics.circle("fill", place[1], place[2], radius, 20)
end

local function drawTerrain(flight)
  local planet = flight.planet
  for _, solid in ipairs(planet.solids) do
    local slide = flight.walls.slides[solid] or { 0, 0 }
    graphics.push()
    graphics.translate(slide[1], slide[2])
    setColor(solid.door and doorColor or planet.world.tint, solid.door and 0.8 or 0.3)
    for _, triangle in ipairs(solid.triangles) do graphics.polygon("fill", slipway.flatten(triangle)) end
    graphics.pop()
  end
  setColor(planet.world.tint)
  for _, side in ipairs(flight.walls.rock) do graphics.line(side[1][1], side[1][2], side[2][1], side[2][2]) end
end

local function drawEntities(flight)
  for _, entity in ipairs(flight.planet.entities) do
    if entity.role ~= "Ship" and not flight.destroyed[entity] then
      local degrees = math.deg(math.atan2(entity.up[2], entity.up[1]))
      drawClass(flight.planet.classes[entity.subclassName], flight:placeOf(entity, { entity.x, entity.y }), degrees, 1)
      if entity.settings.orb and not (flight.orb and flight.pedestal == entity) then
        drawOrb(flight:placeOf(entity, entity.focus), entity.settings.orb.radius)
      end
    end
  end
  for _, shot in ipairs(flight.shots) do drawOrb(shot.position, 0.08) end
  graphics.setColor(1, 0.4, 0.35)
  for _, sentry in ipairs(flight.sentries) do
    if sentry.missile then graphics.circle("fill", sentry.missile.position[1], sentry.missile.position[2], 0.13, 10) end
  end
end

local function drawShip(flight)
  local ship = flight.ship.position
  local held = flight.orb and flight.orb.position
    or flight.pedestal and flight.walls:seenFrom(ship, flight:placeOf(flight.pedestal, flight.pedestal.focus))
  setColor(lightColor)
  if held then graphics.line(ship[1], ship[2], held[1], held[2]) end
  if flight.orb then drawOrb(held, flight.orb.radius) end
  if flight.outcome == "crashed" or flight.outcome == "shot" then return end
  local class, scale = flight.planet.classes[flight.shipEntity.subclassName], flight.shipEntity.scale
  drawClass(class, ship, flight.heading, scale)
  if flight.isThrusting then
    drawClass({ color = "#ff9a3c", box = class.box, drawing = { { -0.12, -0.35, 0, -1, 0.12, -0.35 } } }, ship, flight.heading, scale)
  end
end

--- `debris` are bodies of love.physics.
return function(flight, debris)
  local width, height = graphics.getDimensions()
  local zoom, wrap = height / (unitsHigh * flight.shipEntity.scale), flight.planet.world.wrap
  graphics.clear(0.04, 0.05, 0.11)
  graphics.push()
  graphics.translate(width / 2, height / 2)
  graphics.scale(zoom, -zoom)
  graphics.translate(-flight.ship.position[1], -flight.ship.position[2])
  graphics.setLineWidth(1.6 / zoom)
  graphics.setLineJoin("none")
  for image = wrap and -1 or 0, wrap and 1 or 0 do
    graphics.push()
    graphics.translate(wrap and image * wrap.width or 0, 0)
    drawTerrain(flight)
    drawEntities(flight)
    graphics.pop()
  end
  drawShip(flight)
  for _, body in ipairs(debris) do drawOrb({ body:getPosition() }, 0.07) end
  graphics.pop()

  setColor(lightColor)
  graphics.print(("%s    Fuel %.1f s    %s"):format(flight.planet.name, flight.fuel, flight.outcome), 14, 12)
  graphics.print("Left and right turn, up thrusts, down holds the beam, and space fires. R starts over.", 14, height - 28)
end
