function love.conf(settings)
  settings.window.title = "Slipway sample game"
  settings.window.width, settings.window.height = 1100, 700
  settings.window.resizable = true
  settings.modules.audio, settings.modules.sound, settings.modules.joystick = false, false, false
  for _, word in ipairs(arg) do
    if word == "--trail" then settings.modules.window, settings.modules.graphics = false, false end
  end
end
