<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<course>
  <title>Other Rule Sets</title>

  <lesson id="rules-casual" variant="casual" leads-to-game="true">
    <title>Casual Checkers</title>
    <summary>Nobody has to capture</summary>
    <step moves="11-15 22-18" marks="11">
      <text>Nobody has to capture. You could jump the man on 18, but leave it, and move to the
        marked square.</text>
      <right moves="8-11">Light may leave your man alone, too.</right>
      <right moves="7-11">Light may leave your man alone, too.</right>
      <wrong>That move is allowed, but this time aim for the marked square.</wrong>
    </step>
    <step fen="B:W14,23,29:B2,9">
      <text>A capture that you begin must be finished. Jump with the man on 9.</text>
      <right moves="9x18x27" claims="+2">You cannot stop halfway.</right>
      <wrong>That move is allowed, but this time capture.</wrong>
    </step>
    <step fen="B:W18,20,30,32:B3,4,8,12" marks="16">
      <text>In English draughts, giving up a man on 16 would win two. Offer it.</text>
      <right moves="12-16 18-14">Light declines: a shot cannot be forced. All else is as in English
        draughts, with its draw after 40 moves.</right>
      <wrong>That move is allowed, but this time aim for the marked square.</wrong>
    </step>
  </lesson>

  <lesson id="rules-pool" variant="pool" leads-to-game="true">
    <title>Pool Checkers</title>
    <summary>Backward captures and flying kings</summary>
    <step fen="B:W26,27,29:B2,3,22">
      <text>Men capture backwards too. Jump into the far row, and out again.</text>
      <right moves="22x31x24" claims="+2">A man is crowned only if its move ends on the far
        row.</right>
    </step>
    <step fen="B:W15,17,32:B3,K4">
      <text>Kings fly: they move any distance along a diagonal, and capture from afar. Take two men
        with yours.</text>
      <right moves="4x22x13" claims="+2">A king may land on any free square behind its prey, but
        must jump on if it can. Taken pieces stay in the way until the move ends.</right>
    </step>
    <step fen="B:W14,16,23,32:B10,12">
      <text>One of your men can take two pieces, and another can take one. You must capture, but the
        choice is yours. Take either way.</text>
      <right moves="12x19x26" claims="+2">Allowed, and so was the single jump. The longest capture
        is never compulsory.</right>
      <right moves="10x17" claims="+1">Allowed, though you could have taken two. The longest capture
        is never compulsory.</right>
    </step>
    <step fen="W:WK4,K12,K29:BK5" moves="12-30 5-27 4-8 27-20 29-22 20-27 8-15 27-9 15-24 9-32 22-29
          32-14 29-25 14-32 24-10 32-5 10-28 5-9 30-19 9-27 25-29 27-14 29-4 14-7 19-15" marks="3">
      <text>Three kings have 13 moves to beat a lone king, and those are used up. Move your king to
        the marked square.</text>
      <right moves="7-3" claims="game-drawn">Drawn. So is any game after 30 moves each with no
        capture and no man moved.</right>
      <right>Drawn. So is any game after 30 moves each with no capture and no man moved.</right>
    </step>
  </lesson>

  <lesson id="rules-russian" variant="russian" leads-to-game="true">
    <title>Russian Draughts</title>
    <summary>A man can be crowned in mid-capture</summary>
    <step>
      <text>Light moves first, and the squares are named as in chess. Make any move.</text>
      <right>Men step as in English draughts. The differences begin with captures.</right>
    </step>
    <step fen="W:WKa1,c1:Bb8,g5,d4">
      <text>Kings fly: they move any distance along a diagonal, and capture from afar. Take two men
        with yours.</text>
      <right moves="a1xf6xh4" claims="+2">A king may land on any free square behind its prey, but
        must jump on if it can. Taken pieces stay in the way until the move ends.</right>
    </step>
    <step fen="W:Wf6,c1,e1:Bh8,e7,b6">
      <text>Men capture backwards too. Jump into the far row, and out again.</text>
      <right moves="f6xd8xa5" claims="+2 crowns">A man that reaches the far row is a king at once,
        and jumps on as one.</right>
    </step>
    <step fen="W:Wa3,e3:Bb8,d6,b4,f4">
      <text>One of your men can take two pieces, and another can take one. You must capture, but the
        choice is yours. Take either way.</text>
      <right moves="a3xc5xe7" claims="+2">Allowed, and so was the single jump. The longest capture
        is never compulsory.</right>
      <right moves="e3xg5" claims="+1">Allowed, though you could have taken two. The longest capture
        is never compulsory.</right>
    </step>
    <step fen="B:WKh2:BKh8,Ka3,Ka1" moves="a3-f8 h2-c7 a1-b2 c7-a5 h8-f6 a5-c7 b2-d4 c7-g3 d4-b6
          g3-b8 f6-h8 b8-f4 h8-g7 f4-b8 b6-e3 b8-h2 e3-a7 h2-g3 f8-c5 g3-c7 g7-h8 c7-f4 h8-a1 f4-d2
          c5-d4 d2-c1 a1-c3 c1-f4 d4-f6" marks="c7">
      <text>Three or more kings have 15 moves to beat a lone king, and those are used up. Move your
        king to the marked square.</text>
      <right moves="f4-c7" claims="game-drawn">Drawn. So is any game after 15 moves each with no
        capture and no man moved. With kings on both sides, an ending of four or five pieces is
        drawn after 30 moves with no capture and no crowning, and one of six or seven after
        60.</right>
      <right>Drawn. So is any game after 15 moves each with no capture and no man moved. With kings
        on both sides, an ending of four or five pieces is drawn after 30 moves with no capture and
        no crowning, and one of six or seven after 60.</right>
    </step>
  </lesson>

  <lesson id="rules-brazilian" variant="brazilian" leads-to-game="true">
    <title>Brazilian Draughts</title>
    <summary>The international game on the small board</summary>
    <step>
      <text>Light moves first, and the squares are named as in chess. Make any move.</text>
      <right>Men step as in English draughts. The differences begin with captures.</right>
    </step>
    <step fen="W:Wf6,c1,e1:Bh8,c7,e7">
      <text>Men capture backwards too. Jump into the far row, and out again.</text>
      <right moves="f6xd8xb6" claims="+2">A man is crowned only if its move ends on the far
        row.</right>
    </step>
    <step fen="W:WKa1,c1:Bb8,g5,d4">
      <text>Kings fly: they move any distance along a diagonal, and capture from afar. Take two men
        with yours.</text>
      <right moves="a1xf6xh4" claims="+2">A king may land on any free square behind its prey, but
        must jump on if it can. Taken pieces stay in the way until the move ends.</right>
    </step>
    <step fen="W:Wa3,e3:Bb8,d6,b4,Kf4">
      <text>Two of your men have a jump, but you must take the most pieces. Try either.</text>
      <right moves="a3xc5xe7" claims="+2">The longest capture is compulsory, and a king counts as
        one piece.</right>
    </step>
    <step fen="B:WKh2:BKh8,Ka3,Ka1" moves="a3-f8 h2-c7 a1-b2 c7-a5 h8-f6 a5-c7 b2-d4 c7-g3 d4-b6
          g3-b8 f6-h8 b8-f4 h8-g7 f4-b8 b6-e3 b8-h2 e3-a7 h2-g3 f8-c5 g3-c7 g7-h8 c7-f4 h8-a1 f4-d2
          c5-d4 d2-c1 a1-c3 c1-f4 d4-f6" marks="c7">
      <text>Three or more kings have 15 moves to beat a lone king, and those are used up. Move your
        king to the marked square.</text>
      <right moves="f4-c7" claims="game-drawn">Drawn. So is any game after 15 moves each with no
        capture and no man moved. With kings on both sides, an ending of four or five pieces is
        drawn after 30 moves with no capture and no crowning, and one of six or seven after
        60.</right>
      <right>Drawn. So is any game after 15 moves each with no capture and no man moved. With kings
        on both sides, an ending of four or five pieces is drawn after 30 moves with no capture and
        no crowning, and one of six or seven after 60.</right>
    </step>
  </lesson>

  <lesson id="rules-international" variant="international" leads-to-game="true">
    <title>International Draughts</title>
    <summary>A larger board, and the longest capture</summary>
    <step>
      <text>The board is 10 by 10, with twenty men a side, and Light moves first. Make any
        move.</text>
      <right>Men step as in English draughts. The differences begin with captures.</right>
    </step>
    <step fen="W:W14,38,39:B5,8,9">
      <text>Men capture backwards too. Jump into the far row, and out again.</text>
      <right moves="14x3x12" claims="+2">A man is crowned only if its move ends on the far
        row.</right>
    </step>
    <step fen="W:WK46,47:B1,24,32">
      <text>Kings fly: they move any distance along a diagonal, and capture from afar. Take two men
        with yours.</text>
      <right moves="46x19x30" claims="+2">A king may land on any free square behind its prey, but
        must jump on if it can. Taken pieces stay in the way until the move ends.</right>
      <right moves="46x19x35" claims="+2">A king may land on any free square behind its prey, but
        must jump on if it can. Taken pieces stay in the way until the move ends.</right>
    </step>
    <step fen="W:W27,29:B2,13,22,K24">
      <text>Two of your men have a jump, but you must take the most pieces. Try either.</text>
      <right moves="27x18x9" claims="+2">The longest capture is compulsory, and a king counts as one
        piece.</right>
    </step>
    <step fen="B:WK45:BK26,K46" moves="26-21 45-1 21-27 1-6 27-21 6-11 21-43 11-22 46-37" marks="9">
      <text>Against a lone king, three pieces with a king among them have 16 moves to win, and fewer
        have 5. Those are used up. Move your king to the marked square.</text>
      <right moves="22-9" claims="game-drawn">Drawn. So is any game after 25 moves each with no
        capture and no man moved.</right>
      <right>Drawn. So is any game after 25 moves each with no capture and no man moved.</right>
    </step>
  </lesson>

  <lesson id="rules-spanish" variant="spanish" leads-to-game="true">
    <title>Spanish Draughts</title>
    <summary>Flying kings, but men capture only forwards</summary>
    <step>
      <text>Light moves first, and the board is mirrored: the long diagonal starts at your right
        hand. Make any move.</text>
      <right>As in English draughts, men never capture backwards.</right>
    </step>
    <step fen="W:WK1,2:B14,20,29">
      <text>Kings fly: they move any distance along a diagonal, and capture from afar. Take two men
        with yours.</text>
      <right moves="1x23x16" claims="+2">A king may land on any free square behind its prey, but
        must jump on if it can. Taken pieces stay in the way until the move ends.</right>
    </step>
    <step fen="W:W9,11:B13,K15,22,29">
      <text>Two of your men have a jump, but you must take the most pieces. Try either.</text>
      <right moves="9x18x27" claims="+2">The longest capture is compulsory, and a king counts as one
        piece.</right>
    </step>
    <step fen="W:W9,11:B13,K15,29">
      <text>Between captures of equal length, you must take the most kings. Try either man.</text>
      <right moves="11x20" claims="+1">Quantity comes first, and then quality.</right>
    </step>
    <step fen="B:WK8:BK1,K9,K32" moves="9-31 8-26 1-5 26-17 32-23 17-26 5-14 26-12 14-21 12-29 23-32
          29-15 32-28 15-29 21-11 29-8 11-25 8-12 31-18 12-26 28-32 26-15 32-1" marks="6">
      <text>Three kings have 12 moves to beat a lone king, once one of them is on the long diagonal.
        Those are used up. Move your king to the marked square.</text>
      <right moves="15-6" claims="game-drawn">Drawn. So is any game after 20 moves each with no
        capture and no man moved.</right>
      <right>Drawn. So is any game after 20 moves each with no capture and no man moved.</right>
    </step>
  </lesson>

  <lesson id="rules-italian" variant="italian" leads-to-game="true">
    <title>Italian Draughts</title>
    <summary>Men cannot capture kings</summary>
    <step>
      <text>Light moves first, and the board is mirrored: the long diagonal starts at your right
        hand. Make any move.</text>
      <right>Pieces move as in English draughts, and the draw after 40 moves is the same.</right>
    </step>
    <step fen="W:W22,31:B4,18,K19">
      <text>Your man stands before a king and a man. Take the one that it may.</text>
      <right moves="22x13" claims="+1">Only a king can capture a king.</right>
    </step>
    <step fen="W:W22,24:B4,11,18,20">
      <text>Two of your men have a jump, but you must take the most pieces. Try either.</text>
      <right moves="24x15x6" claims="+2">The longest capture is compulsory, and a king counts as one
        piece.</right>
    </step>
    <step fen="W:WK22,24:B4,18,20">
      <text>Your man and your king could each take one piece. Try either.</text>
      <right moves="22x13" claims="+1">If captures tie, you must capture with a king.</right>
    </step>
    <step fen="W:WK24,K29:B4,K11,18,20,K26">
      <text>After that, you must take the most kings. Here even those tie: each of your kings could
        take a man and a king. Try either.</text>
      <right moves="29x22x13" claims="+2">Last, you must take a king as early as you can.</right>
    </step>
  </lesson>
</course>
