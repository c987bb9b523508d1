-- Entities with sight: they turn toward noise, and fire one missile at a time.
local step = require("game.step")
local vector = require("game.vector")

local sentries = {}

function sentries.new(entity)
  return { entity = entity, facing = entity.angle, alertSeconds = 0, reloadSeconds = 0 }
end

--- Where a missile must go to meet a ship that keeps its velocity. Straight at one that it cannot catch.
local function lead(toShip, velocity, speed)
  local line = toShip:unit()
  local across = line:cross(velocity)
  if math.abs(across) >= speed then return toShip:angle() end
  local along = math.sqrt(speed ^ 2 - across ^ 2)
  return (along > line:dot(velocity) and line * along + line:left() * across or toShip):angle()
end

local function flyMissile(flight, sentry)
  local from, to = flight:move(sentry.missile)
  -- As the ship sees it, so that two fast things cannot pass through each other.
  local ship = flight.walls:seenFrom(to, flight.ship.position)
  if ship:distanceToLine(from + flight.shipMove, to) <= flight.settings.radius then flight:finish("shot") end
  if sentry.missile.seconds == 0 then sentry.missile = nil end
end

local function fire(flight, sentry, eye, toShip)
  local gun, sight = sentry.entity.settings.gun, sentry.entity.settings.sight
  local angle = flight.roll() < gun.aimedShare and lead(toShip, flight.ship.velocity, gun.missileSpeed)
    or sentry.facing + (flight.roll() - 0.5) * 2 * sight.halfAngle
  sentry.missile = { position = eye, velocity = vector.toward(angle) * gun.missileSpeed, seconds = gun.missileLife }
  sentry.reloadSeconds = gun.interval
end

local function keepWatch(flight, sentry)
  local entity, game = sentry.entity, flight.planet.game
  sentry.reloadSeconds = step.countedDown(sentry.reloadSeconds)
  local eye = flight:placeOf(entity, entity.eye)
  local toShip = flight.walls:seenFrom(eye, flight.ship.position) - eye
  local sees = toShip:length() <= entity.settings.sight.range
    and math.abs(vector.turn(sentry.facing, toShip:angle())) <= entity.settings.sight.halfAngle
    and not flight.walls:blocks(eye, eye + toShip)
  local isReady = entity.settings.gun and not sentry.missile and sentry.reloadSeconds == 0 and flight.silence == 0
  if sees and isReady and flight.outcome == "flying" then fire(flight, sentry, eye, toShip) end

  if flight.noise > 0 and toShip:length() <= flight.noise then
    sentry.wanted, sentry.alertSeconds = toShip:angle(), game.attentionSeconds
  elseif not sees then
    sentry.alertSeconds = step.countedDown(sentry.alertSeconds)
  end
  local most = game.sentryTurnRate * step.seconds
  local turn = vector.turn(sentry.facing, sentry.alertSeconds > 0 and sentry.wanted or entity.angle)
  sentry.facing = sentry.facing + math.min(most, math.max(-most, turn))
end

function sentries.advance(flight)
  flight.silence = step.countedDown(flight.silence)
  for _, sentry in ipairs(flight.sentries) do
    if sentry.missile then flyMissile(flight, sentry) end
    if not flight.destroyed[sentry.entity] then keepWatch(flight, sentry) end
  end
end

return sentries
