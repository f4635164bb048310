<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<course>
  <title>Endings</title>
  <summary>Turn a lead into a win, or hold on for a draw</summary>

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

  <lesson id="second-position">
    <title>Second Position</title>
    <summary>Hold two men while you crown your own</summary>
    <step fen="B:WK11,12,13:B3,K5,6" marks="9 14 18 15 11">
      <text>Each of your men is busy holding one of Light’s on the edge. Let your king take over one
        of those jobs. Walk it by 9, 14, 18 and 15 to 11, and Light’s king has to give way.</text>
      <right moves="5-9 11-15 9-14 15-11 14-18 11-16 18-15 16-20 15-11 20-24"
             claims="ending-won keeps-opposition">You have the opposition. Your king now holds the
        man on 12, so your man on 3 is free.</right>
      <wrong moves="6-10" claims="ending-drawn">That lets the win go. Move only your king for
        now.</wrong>
      <wrong>Other ways may win too, but follow the marked squares to learn this one.</wrong>
    </step>
    <step fen="B:W12,13,K24:B3,6,K11" marks="7 10 15 19 24 27 32">
      <text>Crown the man on 3, along the marked squares. Leave your other two pieces on
        guard.</text>
      <right moves="3-7 24-19 7-10 19-23 10-15 23-27 15-19 27-32 19-24 32-28 24-27 28-24 27-32 24-28"
             claims="crowns ending-won">Light’s king could not stop it. It had to keep moving, since
        both of its men were held.</right>
      <wrong>Other ways may win too, but follow the marked squares to learn this one.</wrong>
    </step>
    <step fen="B:W12,13,K28:B6,K11,K32" marks="27 23 18 14 10">
      <text>Now change the other guard. Bring the new king by 27, 23 and 18 to 14, where it holds
        the man on 13. Then start your last man with 6-10.</text>
      <right moves="32-27 28-32 27-23 32-28 23-18 28-24 18-14 24-19 6-10" claims="ending-won">That
        man goes on to crown in the same way.</right>
      <wrong>Other ways may win too, but follow the marked squares to learn this one.</wrong>
    </step>
    <step fen="B:W12,13,K28:BK6,K11,K15" marks="19 24">
      <text>Later, you have three kings, and those on 6 and 11 are on guard. Bring the third by 19
        to 24. Then find the move that forces a trade of kings.</text>
      <right moves="15-19 28-32 19-24 32-28 11-16 28x19 16x23" claims="ending-won">Light’s only king
        is gone, and you have two kings against two men.</right>
      <wrong>Follow the marked squares. Then let Light jump the king on 24, and be ready to jump
        back.</wrong>
    </step>
    <step fen="W:W12,13:BK6,K23" opponent-starts="true" play-out="win">
      <text>Now finish it. One of Light’s men will crown, so keep the other held and bring your
        second king to 14. Then 6-1 gets ready to trade a king for that man.</text>
      <right>You have won Second Position: hold, crown, and trade.</right>
    </step>
  </lesson>

  <lesson id="third-position">
    <title>Third Position</title>
    <summary>Two kings and a man against two kings</summary>
    <step fen="B:WK14,K22:B5,K13,K21" marks="9 6 1 25">
      <text>You are a man ahead, but Light’s king on 14 holds it. First find better squares for your
        kings. Bring the one on 13 by 9 and 6 to 1, and then play 21-25.</text>
      <right moves="13-9 22-18 9-6 18-22 6-1 22-18 21-25" claims="ending-won">Both kings have room
        now. One will stay near your man, and the other will work from behind.</right>
      <wrong moves="5-9 14x5" claims="-1 ending-drawn">Light takes your extra man, and the game is a
        draw.</wrong>
      <wrong>Other ways may win too, but follow the marked squares to learn this one.</wrong>
    </step>
    <step fen="B:WK10,K14:BK2,5,K22" marks="26 9 13">
      <text>A few moves later, wait with 22-26. As soon as Light’s king leaves 14, run your man up
        the side, by 9 to 13.</text>
      <right moves="22-26 14-18 5-9 10-6 9-13" claims="ending-won">Your man is out, and on the edge
        it cannot be jumped.</right>
      <wrong>Other ways may win too, but follow the marked squares to learn this one.</wrong>
    </step>
    <step fen="B:WK14,K22:B13,K15,K23" marks="27 24 20 16 12 8 3">
      <text>Later still, Light’s kings bar your man’s way. Here is the secret: leave one king on 15,
        and take the other the long way round, along the marked squares to 3.</text>
      <right moves="23-27 22-26 27-24 26-22 24-20 22-26 20-16 26-22 16-12 22-26 12-8 26-22 8-3"
             claims="ending-won">From there your king backs up a trade on 10.</right>
      <wrong moves="23-19" claims="ending-drawn">That short cut lets Light draw. Go the long way
        round.</wrong>
      <wrong>Other ways may win too, but follow the marked squares to learn this one.</wrong>
    </step>
    <step fen="W:WK14,K22:BK3,13,K15" moves="22-26">
      <text>Light has stayed on 14 for too long. Force the trade.</text>
      <right moves="15-10 14x7 3x10" claims="ending-won">That wins Third Position. Crown your man,
        and you have two kings against one.</right>
      <wrong>Offer a king where you can take one straight back.</wrong>
    </step>
  </lesson>

  <lesson id="fourth-position">
    <title>Fourth Position</title>
    <summary>A win or a draw, by whose turn it is</summary>
    <step fen="B:W30,K31,K32:B21,K22,K23,K28" marks="24 20 18 19">
      <text>You have four against three, but Light’s man holds yours, and its kings hide by the
        double corner. Regroup first: play 28-24 and 24-20, then 22-18 and 23-19.</text>
      <right moves="28-24 32-28 24-20 28-32 22-18 31-27 23-19 27-31" claims="ending-won">Light can
        only wait, while you get ready to come back at the right moment.</right>
      <wrong>Other ways may win too, but follow the marked squares to learn this one.</wrong>
    </step>
    <step fen="B:W30,K31,K32:BK18,K19,K20,21" marks="24 28 22">
      <text>Now close in. Bring the king on 19 by 24 to 28, and then return with 18-22.</text>
      <right moves="19-24 32-27 24-28 27-32 18-22 31-27" claims="ending-won">Light’s king has left
        31. That is what you were waiting for.</right>
      <wrong>Other ways may win too, but follow the marked squares to learn this one.</wrong>
    </step>
    <step fen="B:WK27,30,K32:BK20,21,K22,K28" marks="26">
      <text>Give up a king on the marked square, to drag Light’s man into line. Then attack Light’s
        king from 24, and look for a shot.</text>
      <right moves="22-26 30x23 28-24 27-31 24-27 31x24 20x27x18" claims="ending-won">Two for two.
        Your man is free to crown, and then you have two kings against one.</right>
      <wrong>Play 22-26 and 28-24. Then offer that king too, so that your last one can jump
        twice.</wrong>
    </step>
    <step fen="W:W30,K31,K32:B21,K22,K23,K28" marks="27 31 32">
      <text>With Light to move, the same position is a draw. Play Light, and keep the draw. Leave
        your man at home. Go to 27 and back with the king on 31, and then with the other.</text>
      <right moves="31-27 23-19 27-31 19-24 32-27 24-20 27-32" claims="ending-drawn">Dark’s kings
        are ready for the shot, but your king is on 31, so it does not work.</right>
      <wrong>Play 31-27 and 27-31, then 32-27 and 27-32.</wrong>
    </step>
  </lesson>

  <lesson id="paynes-draw">
    <title>Payne’s Draw</title>
    <summary>Save the game when you are a man down</summary>
    <step fen="B:WK22,K23:B13,K14,K15" opponent-starts="true" marks="26 25 22">
      <text>You have Light, and are a man down. But Dark’s man is stuck on the edge, and two kings
        can keep it there. Support your front king with 23-26. Then step aside with it to 25, and
        come back to 22 as soon as it is safe.</text>
      <right moves="14-17 23-26 15-10 22-25 17-21 25-22" claims="ending-drawn">From 22 your king
        holds the man. That is its post.</right>
      <wrong>Other moves may draw too, but follow the marked squares to learn this way.</wrong>
    </step>
    <step fen="W:WK22,K26:B13,K14,K21">
      <text>A trade would leave you with one piece against two, which is usually lost. Keep your
        front king where it is, and find the safe waiting moves for the other.</text>
      <right moves="26-30 14-9 30-26" claims="ending-drawn only-way">Each time, that was the only
        move that draws.</right>
      <wrong moves="26-23 14-17 22-18 17-22 18x25 21x30" claims="ending-lost">Dark drives your king
        from its post, and forces a trade.</wrong>
      <wrong moves="26-31 14-17 22-26 17-22 26x17 21x14" claims="ending-lost">Dark drives your king
        from its post, and forces a trade.</wrong>
      <wrong>Leave the king on 22, and let the other go between 26 and 30.</wrong>
    </step>
    <step fen="B:WK22,K23:B13,K14,K15" opponent-starts="true" play-out="draw">
      <text>Now hold the draw against Master, for twelve moves in a row. Keep the man from getting
        past 22, and before each move see whether it allows a trade.</text>
      <right>You have held Payne’s Draw. A man down is not always a game lost.</right>
    </step>
  </lesson>
</course>
