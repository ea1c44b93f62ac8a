<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pennant-replay">
    <comment>Pennant replay</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.moves"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-replay">
    <comment>Minesweeper replay</comment>
    <glob pattern="*.avf"/>
    <glob pattern="*.evf"/>
    <glob pattern="*.mvf"/>
    <glob pattern="*.rawvf"/>
    <glob pattern="*.rmv"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-board">
    <comment>Minesweeper board</comment>
    <glob pattern="*.mbf"/>
    <glob pattern="*.hexcells"/>
  </mime-type>
</mime-info>
