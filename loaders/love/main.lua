-- A small game that flies a baked planet.
--
--   love loaders/love PLANET.baked.json                 fly it
--   love loaders/love PLANET.baked.json REPLAY          watch a flight that Slipway has saved
--   love loaders/love PLANET.baked.json REPLAY --trail  with no window, print where the ship is in each frame
local Flight = require("game.flight")
local step = require("game.step")

local slipway, draw
local planet, replay, flight
local world, terrain, debris  -- for love.physics
local hasStarted, secondsOwed

local function start()
  flight = Flight.new(planet, replay and replay.seed or os.time())
  love.physics.setMeter(1)
  world = love.physics.newWorld(planet.world.gravity[1], planet.world.gravity[2])
  terrain, debris = slipway.newTerrain(world, planet), {}
  hasStarted, secondsOwed = replay ~= nil, 0
end

local function canGoOn()
  return flight.outcome == "flying" and (not replay or flight.frame < replay.frames)
end

local function printTrail()
  local trail = { flight.ship.position }
  while canGoOn() do
    flight:advance(replay.controlsAt(flight.frame))
    table.insert(trail, flight.ship.position)
  end
  print(require("dkjson").encode({ outcome = flight.outcome, frames = flight.frame, fuel = flight.fuel, trail = trail }))
end

local function loadPlanet(arguments)
  if not arguments[1] then error("Name a baked planet: love loaders/love PLANET.baked.json [REPLAY [--trail]]", 0) end
  slipway = require("slipway")
  planet = slipway.load(arguments[1])
  if planet.kind ~= "planet" then error("This game flies planets, and this is a baked " .. planet.kind .. ".", 0) end
  replay = arguments[2] and require("game.replay")(arguments[2])
  start()
  if love.graphics then
    draw = require("game.picture")
  else
    printTrail()
    love.event.quit()
  end
end

function love.load(arguments)
  local isLoaded, problem = pcall(loadPlanet, arguments)
  if isLoaded then return end
  io.stderr:write(problem, "\n")
  os.exit(2)
end

local function keysHeld()
  local isDown = love.keyboard.isDown
  local turn = (isDown("left", "a") and 1 or 0) - (isDown("right", "d") and 1 or 0)
  return { turn = turn, thrust = isDown("up", "w"), fire = isDown("space"), tractor = isDown("down", "s") }
end

local function explode()
  local place, velocity = flight.ship.position, flight.ship.velocity
  for _ = 1, 30 do
    local body = love.physics.newBody(world, place[1], place[2], "dynamic")
    love.physics.newFixture(body, love.physics.newCircleShape(0.07)):setRestitution(0.5)
    body:setLinearVelocity(velocity[1] + love.math.randomNormal(3), velocity[2] + love.math.randomNormal(3))
    table.insert(debris, body)
  end
end

function love.update(seconds)
  secondsOwed = hasStarted and math.min(secondsOwed + seconds, 0.25) or 0
  while secondsOwed >= step.seconds do
    secondsOwed = secondsOwed - step.seconds
    if canGoOn() then
      flight:advance(replay and replay.controlsAt(flight.frame) or keysHeld())
      if flight.outcome == "crashed" or flight.outcome == "shot" then explode() end
    end
    for solid, body in pairs(terrain.doors) do body:setPosition(unpack(flight.walls.slides[solid])) end
    world:update(step.seconds)
  end
end

function love.keypressed(key)
  hasStarted = true
  if key == "r" then start() end
  if key == "escape" then love.event.quit() end
end

function love.draw()
  draw(flight, debris)
end
