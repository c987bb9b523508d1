-- The rules of Slipway's test flight, played from a baked planet alone. It draws nothing.
local Walls = require("game.walls")
local newDice = require("game.dice")
local sentries = require("game.sentries")
local step = require("game.step")
local vector = require("game.vector")

local Flight = {}
Flight.__index = Flight

--- This game has doors that slide once, and no scripts. It would fly anything else wrongly.
local function requirePlain(planet)
  local isPlain = true
  for _, solid in ipairs(planet.solids) do isPlain = isPlain and not (solid.door and solid.door.mechanism) end
  for _, entity in ipairs(planet.entities) do
    isPlain = isPlain and not entity.triggerArea and not planet.classes[entity.subclassName].script
  end
  if not isPlain then error("The sample game plays no scripts, mechanisms or trigger areas, and this planet has some.", 0) end
end

function Flight.new(planet, seed)
  requirePlain(planet)
  local flight = setmetatable({
    planet = planet, walls = Walls.new(planet), roll = newDice(seed), frame = 0, outcome = "flying",
    heading = 90, reloadSeconds = 0, silence = 0, shots = {}, sentries = {},
    destroyed = {}, podFuel = {}, switchFrames = {},  -- by entity
  }, Flight)
  for _, entity in ipairs(planet.entities) do
    if entity.role == "Ship" then
      flight.shipEntity = flight.shipEntity or entity
    elseif entity.settings.sight then
      table.insert(flight.sentries, sentries.new(entity))
    end
    if entity.role == "FuelPod" then flight.podFuel[entity] = entity.settings.fuel end
  end
  local ship = flight.shipEntity or error("The planet has no Ship to fly.", 0)
  flight.settings, flight.fuel, flight.isParked = ship.settings, ship.settings.fuel, ship.solid ~= nil
  flight.ship = { position = vector.of(ship.focus), velocity = vector.zero }
  return flight
end

--- Of two endings in one frame, the first counts.
function Flight:finish(outcome)
  if self.outcome == "flying" then self.outcome = outcome end
end

--- Where a point of an entity is now. One that stands on a door rides it.
function Flight:placeOf(entity, point)
  local solid = entity.solid and self.planet.solids[entity.solid + 1]
  return vector.of(point) + (self.walls.slides[solid] or vector.zero)
end

--- Moves a shot or a missile by a frame, and returns the ends of its way.
function Flight:move(projectile)
  local from, way = projectile.position, projectile.velocity * step.seconds
  local share = self.walls:crossing(from, from + way)
  local to = from + way * (share or 1)
  projectile.position = self.walls:inside(to)
  projectile.seconds = share and 0 or step.countedDown(projectile.seconds)
  return from, to
end

local function slideDoors(flight)
  for solid in pairs(flight.walls.doors) do
    local thrown = solid.door.switch and flight.switchFrames[flight.planet.entities[solid.door.switch + 1]]
    local share = thrown and (flight.frame - thrown) * step.seconds / flight.planet.game.doorSeconds or 0
    flight.walls.slides[solid] = vector.of(solid.door.open) * math.min(1, share)
  end
end

--- Takes `excess` out of what the ship and the orb differ by along the rod, each by its share of their mass.
local function evenOut(flight, what, rod, excess)
  local orbShare = flight.orb.mass / (1 + flight.orb.mass)
  flight.ship[what] = flight.ship[what] + rod * (excess * orbShare)
  flight.orb[what] = flight.orb[what] - rod * (excess * (1 - orbShare))
end

local function accelerate(flight, thrust)
  local ship, orb, gravity = flight.ship, flight.orb, vector.of(flight.planet.world.gravity)
  ship.velocity = ship.velocity + (gravity + thrust) * step.seconds
  if orb then
    orb.velocity = orb.velocity + gravity * step.seconds
    local rod = (orb.position - ship.position):unit()
    evenOut(flight, "velocity", rod, rod:dot(orb.velocity - ship.velocity))
    orb.position = orb.position + orb.velocity * step.seconds
  end
  ship.position = ship.position + ship.velocity * step.seconds
  if orb then
    local rod = orb.position - ship.position
    evenOut(flight, "position", rod:unit(), rod:length() - flight.settings.tether)
  end
end

--- It slows the ship and the orb as one, which leaves the swing alone.
local function applyDrag(flight)
  local ship, orb, drag = flight.ship, flight.orb, flight.settings.drag
  local common = orb and (ship.velocity + orb.velocity * orb.mass) * (1 / (1 + orb.mass)) or ship.velocity
  local change = vector.zero
  if drag.model == "halving" then change = common * (2 ^ (-step.seconds / drag.halfLife) - 1) end
  if drag.model == "constant" then change = common:unit() * -math.min(common:length(), drag.rate * step.seconds) end
  for _, body in ipairs({ ship, orb }) do
    body.velocity, body.position = body.velocity + change, body.position + change * step.seconds
  end
end

local function flyShip(flight, controls)
  local ship, orb, settings, bounds = flight.ship, flight.orb, flight.settings, flight.planet.world.bounds
  flight.heading = flight.heading + controls.turn * settings.turnRate * step.seconds
  if flight.isParked then ship.position = flight:placeOf(flight.shipEntity, flight.shipEntity.focus) end
  flight.isThrusting = controls.thrust and flight.fuel > 0
  if flight.isThrusting then
    flight.isParked, flight.fuel, flight.noise = false, step.countedDown(flight.fuel), settings.thrustNoise
  end
  if flight.isParked then return end

  local shipFrom, orbFrom = ship.position, orb and orb.position
  accelerate(flight, vector.toward(flight.heading) * (flight.isThrusting and settings.thrust or 0))
  if not flight.isThrusting then applyDrag(flight) end
  flight.shipMove = ship.position - shipFrom
  if flight.walls:touches(shipFrom, ship.position, settings.radius) then flight:finish("crashed") end
  if orb and flight.walls:touches(orbFrom, orb.position, orb.radius) then flight:finish("crashed") end
  local x, y = ship.position[1], ship.position[2]
  if x < (bounds.left or x) or x > (bounds.right or x) or y < (bounds.bottom or y) then flight:finish("lost") end
end

local function crossSeam(flight)
  local shift = flight.walls:inside(flight.ship.position) - flight.ship.position
  for _, body in ipairs({ flight.ship, flight.orb }) do body.position = body.position + shift end
end

local function focusOf(flight, entity)
  return flight.walls:seenFrom(flight.ship.position, flight:placeOf(entity, entity.focus))
end

local function isInReach(flight, entity)
  local from, to = flight.ship.position, focusOf(flight, entity)
  return (to - from):length() <= flight.settings.reach and not flight.walls:blocks(from, to)
end

local function workBeam(flight, controls)
  if flight.orb then return end
  if not controls.tractor then flight.pedestal = nil end
  for _, entity in ipairs(flight.planet.entities) do
    if controls.tractor and not flight.pedestal and entity.role == "Pedestal" and isInReach(flight, entity) then
      flight.pedestal = entity
    end
  end
  local place = flight.pedestal and focusOf(flight, flight.pedestal)
  if not place or (place - flight.ship.position):length() < flight.settings.tether then return end
  local orb = flight.pedestal.settings.orb
  flight.orb = { position = place, velocity = vector.zero, mass = orb.mass, radius = orb.radius }
end

local function refuel(flight)
  for _, pod in ipairs(flight.planet.entities) do
    if (flight.podFuel[pod] or 0) > 0 and isInReach(flight, pod) then
      local room = flight.settings.fuel - flight.fuel
      local taken = math.min(flight.planet.game.refuelRate * step.seconds, flight.podFuel[pod], room)
      flight.podFuel[pod], flight.fuel = flight.podFuel[pod] - taken, flight.fuel + taken
      return
    end
  end
end

local function firstHit(flight, from, to)
  local first, nearest = nil, math.huge
  for _, entity in ipairs(flight.planet.entities) do
    local isTarget = entity.role == "Switch" or entity.role == "Reactor" or entity.settings.sight
    if isTarget and entity.role ~= "Ship" and not flight.destroyed[entity] then
      local center = flight.walls:seenFrom(from, flight:placeOf(entity, entity.target.center))
      if center:distanceToLine(from, to) <= entity.target.radius and (center - from):length() < nearest then
        first, nearest = entity, (center - from):length()
      end
    end
  end
  return first
end

local function strike(flight, entity)
  if entity.role == "Switch" then
    flight.switchFrames[entity] = flight.switchFrames[entity] or flight.frame
  elseif entity.role == "Reactor" then
    flight.silence = math.max(flight.silence, entity.settings.silence)
  else
    flight.destroyed[entity] = true
  end
end

local function fireShots(flight, controls)
  local game, flying = flight.planet.game, {}
  for _, shot in ipairs(flight.shots) do
    local hit = firstHit(flight, flight:move(shot))
    if hit then strike(flight, hit) elseif shot.seconds > 0 then table.insert(flying, shot) end
  end
  flight.shots, flight.reloadSeconds = flying, step.countedDown(flight.reloadSeconds)
  if not controls.fire or flight.reloadSeconds > 0 then return end
  local nose = vector.toward(flight.heading)
  table.insert(flying, {
    position = flight.ship.position + nose * (flight.settings.radius * (1 - 1e-6)),
    velocity = flight.ship.velocity + nose * game.shotSpeed,
    seconds = game.shotSeconds,
  })
  flight.reloadSeconds, flight.noise = game.reloadSeconds, math.max(flight.noise, flight.settings.shotNoise)
end

--- One frame. `controls` has `turn`, from -1 to 1 and counterclockwise, and `thrust`, `fire` and `tractor`.
function Flight:advance(controls)
  self.frame, self.noise, self.shipMove = self.frame + 1, 0, vector.zero
  slideDoors(self)
  flyShip(self, controls)
  if self.outcome ~= "flying" then return end
  crossSeam(self)
  workBeam(self, controls)
  refuel(self)
  fireShots(self, controls)
  sentries.advance(self)
  local sky = self.planet.world.sky
  if self.orb and self.orb.position:dot(sky.up) >= sky.height then self:finish("escaped") end
end

return Flight
