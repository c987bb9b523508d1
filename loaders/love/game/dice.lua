-- The Mersenne Twister, which gives Slipway's sentries their luck. Returns a function that rolls from 0 to 1.
local bit = require("bit")
local band, bor, bxor, lshift, rshift = bit.band, bit.bor, bit.bxor, bit.lshift, bit.rshift

local size, reach = 624, 397

-- In two halves, since a double cannot hold the whole product.
local function times(a, b)
  return bit.tobit(lshift(bit.tobit(rshift(a, 16) * b), 16) + band(a, 0xffff) * b)
end

return function(seed)
  local words, at = { [0] = bit.tobit(seed % 2 ^ 32) }, 0
  for i = 1, size - 1 do
    words[i] = bit.tobit(times(bxor(words[i - 1], rshift(words[i - 1], 30)), 1812433253) + i)
  end
  return function()
    local mixed = bor(band(words[at], 0x80000000), band(words[(at + 1) % size], 0x7fffffff))
    local word = bxor(words[(at + reach) % size], rshift(mixed, 1), band(mixed, 1) * 0x9908b0df)
    words[at], at = word, (at + 1) % size
    word = bxor(word, rshift(word, 11))
    word = bxor(word, band(lshift(word, 7), 0x9d2c5680))
    word = bxor(word, band(lshift(word, 15), 0xefc60000))
    return bxor(word, rshift(word, 18)) % 2 ^ 32 / 2 ^ 32
  end
end
