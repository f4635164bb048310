<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<course>
  <title>Openings</title>
  <summary>Sound ways to begin, and their traditional names</summary>

  <lesson id="first-move">
    <title>The First Move</title>
    <summary>Seven choices, each with a name</summary>
    <step>
      <text>Moves are written with the numbers of the squares: 11-15 is a step, and 15x22 is a
        jump. Dark has seven first moves. Play any of them to learn its name.</text>
      <right moves="11-15" opening="Old Faithful">Old Faithful, the most popular first move.</right>
      <right moves="9-14" opening="Double Corner">The Double Corner, a solid start.</right>
      <right moves="11-16" opening="Bristol">The Bristol, which develops along the side.</right>
      <right moves="10-15" opening="Kelso">The Kelso, which heads for the centre.</right>
      <right moves="10-14" opening="Denny">The Denny, which heads for the centre.</right>
      <right moves="12-16" opening="Dundee">The Dundee, which needs careful play.</right>
      <right moves="9-13" opening="Edinburgh">The Edinburgh, thought to be the weakest of the
        seven.</right>
    </step>
  </lesson>

  <lesson id="openings-as-dark">
    <title>Openings for Dark</title>
    <summary>Old Fourteenth, Glasgow and Dyke</summary>
    <step>
      <text>In the Old Fourteenth, each man fills the square that the last one left. Play 11-15,
        then 8-11, then 4-8.</text>
      <right moves="11-15 23-19 8-11 22-17 4-8" opening="Old Fourteenth" claims="holds">Your men
        form a chain with no gaps, and three still guard the back row.</right>
      <wrong>This opening goes another way. Follow the moves given above.</wrong>
    </step>
    <step moves="11-15 23-19 8-11 22-17">
      <text>The Glasgow starts in the same way, but then invites a trade. Play 11-16. When Light
        attacks, jump from 16, take back with the man on 7, and finish with 3-7.</text>
      <right moves="11-16 24-20 16x23 27x11 7x16 20x11 3-7" opening="Glasgow" claims="-1 holds">You
        are a man down for the moment, but Light’s man on 11 cannot be saved.</right>
      <wrong>This opening goes another way. Follow the moves given above.</wrong>
    </step>
    <step moves="11-15 22-17">
      <text>The Dyke plants a man on 19, in Light’s half of the board. Play 15-19, and take
        back.</text>
      <right moves="15-19 24x15 10x19 23x16 12x19" opening="Dyke" claims="holds">Now build a wall of
        men behind the one on 19.</right>
      <wrong>This opening goes another way. Follow the moves given above.</wrong>
    </step>
  </lesson>

  <lesson id="openings-as-light">
    <title>Openings for Light</title>
    <summary>Single Corner, Cross and Switcher</summary>
    <step opponent-starts="true">
      <text>Now you have Light. The Single Corner answers 11-15 with a trade. Play 22-18, and take
        back with the man on 25.</text>
      <right moves="11-15 22-18 15x22 25x18" opening="Single Corner" claims="holds">You have a man
        in the centre, and your back row is whole.</right>
      <wrong>This opening goes another way. Follow the moves given above.</wrong>
    </step>
    <step opponent-starts="true">
      <text>The Cross meets Dark in the centre without a trade. Play 23-18, then support it with
        27-23.</text>
      <right moves="11-15 23-18 8-11 27-23" opening="Cross" claims="holds">Neither man in the
        centre can jump the other, since each has a friend behind it.</right>
      <wrong>This opening goes another way. Follow the moves given above.</wrong>
    </step>
    <step opponent-starts="true">
      <text>The Switcher starts from the side, and leaves Dark the centre. Play 21-17, then fill
        the gap with 25-21.</text>
      <right moves="11-15 21-17 9-13 25-21" opening="Switcher" claims="holds">It is harder to play
        than the other two, but takes many opponents off familiar ground.</right>
      <wrong>This opening goes another way. Follow the moves given above.</wrong>
    </step>
  </lesson>
</course>
