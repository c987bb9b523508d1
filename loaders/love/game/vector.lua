-- Points and angles in the plane. A point is { x, y }, as in a baked file, and angles are in degrees.
local Vector = {}
Vector.__index = Vector

local function new(x, y) return setmetatable({ x, y }, Vector) end

function Vector.__add(a, b) return new(a[1] + b[1], a[2] + b[2]) end
function Vector.__sub(a, b) return new(a[1] - b[1], a[2] - b[2]) end
function Vector.__mul(a, factor) return new(a[1] * factor, a[2] * factor) end
function Vector.dot(a, b) return a[1] * b[1] + a[2] * b[2] end
function Vector.cross(a, b) return a[1] * b[2] - a[2] * b[1] end
function Vector.length(a) return math.sqrt(a:dot(a)) end
function Vector.unit(a) return a:length() > 0 and a * (1 / a:length()) or a end
function Vector.left(a) return new(-a[2], a[1]) end
function Vector.angle(a) return math.deg(math.atan2(a[2], a[1])) end

function Vector.distanceToLine(point, from, to)
  local along = to - from
  local share = along:dot(along) > 0 and (point - from):dot(along) / along:dot(along) or 0
  return (from + along * math.min(1, math.max(0, share)) - point):length()
end

return {
  new = new,
  zero = new(0, 0),
  of = function(point) return new(point[1], point[2]) end,
  toward = function(angle) return new(math.cos(math.rad(angle)), math.sin(math.rad(angle))) end,
  --- The shorter way, from -180 to 180.
  turn = function(from, to) return 180 - (from - to + 180) % 360 end,
}
