<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<course>
  <title>Endings</title>
  <summary>Turn a lead into a win, against the computer’s best defence</summary>

  <lesson id="two-kings-against-one">
    <title>Two Kings Against One</title>
    <summary>Drive the king out of the double corner</summary>
    <step fen="B:WK28:BK19,K23">
      <text>A lone king hides in a double corner, so one of yours must go in after it. Play 23-27,
        back it up with 19-23, and then enter with 27-32.</text>
      <right moves="23-27 28-32 19-23 32-28 27-32 28-24" claims="wins">Light has been pushed out of
        the corner.</right>
      <wrong>Follow the moves given above: 23-27, 19-23, 27-32.</wrong>
    </step>
    <step fen="B:WK24:BK23,K32" play-out="win">
      <text>Now finish the job. Push the king to the edge with 32-28, then use your other king to
        keep it there. Take care that it never steps between your two.</text>
      <right>On the edge, a king soon runs out of safe squares.</right>
    </step>
    <step fen="B:WK5:BK22,K27" play-out="win">
      <text>Now do it all, in the other double corner. Bring both kings close, go in, and push the
        king out.</text>
      <right>Well done. Many a won game comes down to this.</right>
    </step>
  </lesson>

  <lesson id="three-kings-against-two">
    <title>Three Kings Against Two</title>
    <summary>Force a trade, then finish</summary>
    <step fen="B:WK5,K28:BK14,K15,K19" play-out="win">
      <text>Light has a king in each double corner. Do not chase them. Line your kings up between
        the corners, so that you threaten a trade at both ends. Then win with two against
        one.</text>
      <right>Well done. Light could not avoid a trade at both ends at once.</right>
    </step>
  </lesson>

  <lesson id="first-position">
    <title>First Position</title>
    <summary>The most famous ending of all</summary>
    <step fen="W:WK19,K23:B12,K28" play-out="win">
      <text>You have Light, with two kings against a king and a man. Go into the double corner and
        pin Dark’s king, so that the man has to advance until it gets in its own king’s way. It
        takes patience, and a hint is always there.</text>
      <right>You have won First Position, an ending that players have studied for
        centuries.</right>
    </step>
  </lesson>
</course>
