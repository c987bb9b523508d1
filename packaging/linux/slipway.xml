<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-slipway-design+json">
    <comment>Slipway design</comment>
    <sub-class-of type="application/json"/>
    <icon name="slipway"/>
    <glob pattern="*.airship.json"/>
    <glob pattern="*.submarine.json"/>
    <glob pattern="*.planet.json"/>
    <glob pattern="slipway.project.json"/>
  </mime-type>
</mime-info>
