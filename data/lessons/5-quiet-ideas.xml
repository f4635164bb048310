<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<course>
  <title>Quiet Ideas</title>
  <summary>How games are won without a shot</summary>

  <lesson id="traps">
    <title>Traps</title>
    <summary>Attack a piece that has no way out</summary>
    <step fen="B:W14,23,31:B6,11,K13" marks="9 10">
      <text>A piece that is attacked can often step away. But Light’s front man has only the marked
        squares to go to, and you guard both. Attack it with your king.</text>
      <right moves="13-17 14-10 6x15" claims="+1 ending-won only-way forced">It was lost whether it
        stayed or ran. That is a trap.</right>
      <wrong>Step up behind Light’s front man with your king.</wrong>
    </step>
    <step fen="B:WK10,25:B17,K26">
      <text>Now find a trap yourself. Attack Light’s man, and leave it nowhere safe to go.</text>
      <right moves="17-21 25-22 26x17" claims="+1 ending-won only-way forced">Your man attacked it
        and blocked one way out. Your king guarded the other.</right>
      <wrong moves="26-30 25-21" claims="ending-drawn">Your king attacks it, but it steps
        away.</wrong>
      <wrong>Let your man block one way out, so that your king can guard the other.</wrong>
    </step>
    <step fen="B:W17,18,25:B5,11,16">
      <text>Your own men can be trapped too. Before you move one, ask where it could go next. Find a
        safe move.</text>
      <right moves="16-19" claims="ending-drawn only-way">Safe. That man has room to go on.</right>
      <right moves="16-20" claims="ending-drawn">Safe. That man has room to go on.</right>
      <wrong moves="5-9 17-13 9-14 18x9" claims="-1 ending-lost forced">Light attacks that man, and
        guards its only way out.</wrong>
      <wrong moves="11-15 18x11" claims="-1 ending-lost">Light jumps it, and you get nothing
        back.</wrong>
    </step>
  </lesson>

  <lesson id="forks">
    <title>Forks</title>
    <summary>Two attacks, and time to meet only one</summary>
    <step fen="B:W10,11,K20:B12,13,K19" marks="10 11">
      <text>A fork attacks two pieces with one move. Your opponent can move only one of them away.
        Fork the marked men with your king.</text>
      <right moves="19-15 10-6 15x8" claims="+1 ending-won only-way forced">One got away, and you
        took the other.</right>
      <wrong>Find the square behind the marked men that touches both.</wrong>
    </step>
    <step fen="B:W6,14,K23:BK15,20,24">
      <text>The breeches is a fork from the middle: a king steps between two pieces. Look for two of
        Light’s with one empty square between them.</text>
      <right moves="15-18 14-10 18x27" claims="+1 ending-won only-way forced">Light’s king could not
        jump yours, because its own man stood where it would land.</right>
      <wrong>Step between Light’s king and the man on 14.</wrong>
    </step>
    <step fen="B:WK8,12,31:B7,K14,16" marks="11">
      <text>Now Light is planning the breeches, on the marked square. Spoil the plan.</text>
      <right moves="7-10" claims="ending-drawn only-way">That spoils it. Watch for such gaps
        whenever a king is near.</right>
      <right moves="16-19" claims="ending-drawn">That spoils it. Watch for such gaps whenever a king
        is near.</right>
      <right moves="16-20" claims="ending-drawn">That spoils it. Watch for such gaps whenever a king
        is near.</right>
      <wrong moves="7-11 8x15" claims="-1 ending-lost">That fills the gap, but Light’s king jumps
        your man.</wrong>
      <wrong>Two of your men touch the marked square. Move one of them away from it.</wrong>
    </step>
  </lesson>

  <lesson id="safe-moves">
    <title>Safe Moves</title>
    <summary>Whoever runs out of them loses a piece</summary>
    <step fen="B:W12,13,21:B1,4,14" marks="8 9 17">
      <text>Nobody may skip a turn. Light’s men can step only to the marked squares, and you guard
        two of those. Guard the third.</text>
      <right moves="1-6 13-9 6x13" claims="+1 ending-won only-way forced">You attacked nothing, but
        Light had to move, and every move lost a man.</right>
      <wrong moves="1-5 13-9" claims="ending-drawn">From there you cannot jump it, because your own
        man is in the way.</wrong>
      <wrong>Two of your men are on guard already. Use the other.</wrong>
    </step>
    <step fen="B:W12,20,30:BK11,17,22">
      <text>Light has no safe move left, but it is your turn. Find a waiting move: one that keeps
        all of your guards in place.</text>
      <right moves="17-21 20-16 11x20" claims="+1 ending-won only-way forced">A spare move can win a
        game. Do not use yours up without need.</right>
      <wrong>Your king guards two men, and your man on 22 guards the third. Which piece has no
        job?</wrong>
    </step>
    <step fen="B:W22,27:B11,13">
      <text>Now it is you who are short of moves. Choose one that will still leave you a safe move
        on your next turn.</text>
      <right moves="11-16" claims="ending-drawn only-way">Good. Next turn that man can step to the
        edge, where it cannot be jumped.</right>
      <wrong moves="11-15 27-23 15-19 23x16" claims="-1 ending-lost forced">That is safe for now.
        But after Light’s reply, each of your moves loses a man.</wrong>
      <wrong moves="13-17 22x13" claims="-1 ending-lost">Light jumps it, and you get nothing
        back.</wrong>
    </step>
  </lesson>

  <lesson id="holding">
    <title>Holding a Piece</title>
    <summary>A piece that cannot move is no help</summary>
    <step fen="B:W14,K31:B6,K19" marks="26 27">
      <text>A piece is held when it cannot move without being taken. Light’s man is held already.
        Its king is on the edge, with only the marked squares to go to. Hold it too.</text>
      <right moves="19-23 31-26 23x30" claims="+1 ending-won only-way forced">Face to face with it,
        your king guarded both ways out. Pieces on the edge are the easiest to hold.</right>
      <wrong>Find the square from which your king touches both marked squares.</wrong>
    </step>
    <step fen="B:W25,K29:BK23,28" marks="29">
      <text>Light’s king is shut in behind its own man. Keep it in the corner: guard the man’s way
        to the middle, and close in when it steps aside.</text>
      <right moves="23-26 25-21 26-22 29-25 22x29" claims="+1 ending-won only-way forced">The king
        never got out. A single corner has only one door.</right>
      <wrong>Your king belongs on 26, and then on 22.</wrong>
    </step>
    <step fen="B:WK19:BK27">
      <text>Now Light’s king is pushing yours to the edge. Go where it cannot hold you.</text>
      <right moves="27-32" claims="ending-drawn only-way">In a double corner, one king cannot hold
        you. You can always step to and fro.</right>
      <wrong moves="27-31 19-23 31-26 23x30" claims="-1 game-lost forced">Light stands face to face
        with your king, and guards both ways out.</wrong>
      <wrong>Head for the corner with two dark squares.</wrong>
    </step>
  </lesson>

  <lesson id="two-held-by-one">
    <title>Two Held by One</title>
    <summary>One king does the work of two</summary>
    <step fen="B:WK21,K30:BK12,K18" marks="17 25 26">
      <text>One king can hold two pieces at once. Light’s kings can step only to the marked squares.
        Guard all three with one move.</text>
      <right moves="18-22 21-17 22x13" claims="+1 ending-won only-way forced">One king held both,
        and your other king was not even needed.</right>
      <wrong>One square touches all three marked squares. Put your king on it.</wrong>
    </step>
    <step fen="B:W12,19:BK7">
      <text>The same idea can save you when you are a piece behind. Hold both of Light’s men.</text>
      <right moves="7-11 12-8 11x4" claims="+1 ending-drawn only-way forced">Light had to give a man
        up, and the game is a draw.</right>
      <wrong>Light’s men can step to 8, 15 and 16. Guard all three.</wrong>
    </step>
    <step fen="B:WK26,27:B14,K17">
      <text>Now do not let it happen to you. Before you move, look where Light’s king could go
        next.</text>
      <right moves="14-18" claims="ending-drawn only-way">Good. Light’s king cannot hold both of
        your pieces now.</right>
      <right moves="17-13" claims="ending-drawn">Good. Light’s king cannot hold both of your pieces
        now.</right>
      <wrong moves="17-21 26-22 14-18 22x15" claims="-1 ending-lost forced">From 22, Light’s king
        holds both your king and your man.</wrong>
      <wrong moves="17-22 26x17x10" claims="-2 game-lost">Light jumps both of your pieces.</wrong>
    </step>
  </lesson>

  <lesson id="runaway">
    <title>The Runaway</title>
    <summary>A man that nothing can stop</summary>
    <step fen="B:W29,32:B14,19" marks="23 26 31">
      <text>A runaway is a man that can no longer be kept from crowning. Light has two guards, but
        there is a gap between them. Run along the marked squares.</text>
      <right moves="19-23 32-28 23-26 28-24 26-31" claims="crowns runs ending-won">Men cannot step
        sideways, so neither guard could close the gap. A runaway is almost as good as a
        king.</right>
      <wrong moves="19-24 29-25" claims="ending-drawn">That heads straight for the guard in the
        corner, which can stop it.</wrong>
      <wrong>Keep to the marked squares, all the way to the far row.</wrong>
    </step>
    <step fen="B:W26,29:B5,15">
      <text>Now find the way yourself. Make the one move after which your front man cannot be
        stopped.</text>
      <right moves="15-19" claims="runs ending-won only-way">Neither of Light’s men can get in its
        way. Its path to the far row is clear.</right>
      <wrong moves="15-18 29-25" claims="ending-drawn">That walks up to Light’s man, which guards
        both squares ahead.</wrong>
      <wrong>Steer your front man towards the side that Light has left empty.</wrong>
    </step>
    <step fen="B:W15,31:B3,4" marks="15">
      <text>Now the marked man is about to run away from you. Stop it while you can.</text>
      <right moves="3-7" claims="ending-drawn only-way">You guard both squares ahead of it. One move
        later would have been too late.</right>
      <wrong moves="3-8 15-10" claims="ending-lost lets-run">Light’s man slips past, and nothing can
        keep it from crowning.</wrong>
      <wrong moves="4-8 15-10" claims="ending-lost lets-run">Light’s man slips past, and nothing can
        keep it from crowning.</wrong>
    </step>
  </lesson>

  <lesson id="first-king">
    <title>The First King</title>
    <summary>A king against none</summary>
    <step fen="B:W18,22:B8,K29" marks="25 22">
      <text>The sides have two pieces each, but only you have a king. It can attack men from behind,
        where they cannot hit back. Chase them along the marked squares.</text>
      <right moves="29-25 22-17 25-22 18-14 22x13" claims="+1 ending-won only-way forced">The chase
        ended in a fork. Use your first king at once, before the other side has one.</right>
      <wrong>Bring your king out, and stay right behind Light’s men.</wrong>
    </step>
    <step fen="B:W24,27:B6,26">
      <text>Now crown first, as close to Light’s men as you can. Then win one of them.</text>
      <right moves="26-31 27-23 31-27 24-19 27x18"
             claims="+1 crowns ending-won only-way forced">Light had to move, and its men came
        apart. Your king did the rest.</right>
      <wrong moves="26-30 24-19" claims="crowns ending-drawn">That crowns too, but too far from
        Light’s men, and the game is a draw.</wrong>
      <wrong>Crown right behind Light’s men, and stay behind them.</wrong>
    </step>
    <step fen="B:WK10,30:B13,18">
      <text>This time Light has the only king, and it is coming for your men. You need a king of
        your own. Which man can get through?</text>
      <right moves="18-23" claims="runs ending-drawn only-way">That man will crown, out of reach of
        the king and the guard. It saves the game.</right>
      <wrong moves="18-22 10-14 13-17 14x21" claims="-1 ending-lost forced">The guard holds that
        man, and the king comes to hold the other.</wrong>
      <wrong moves="13-17 10-14 18-22 14x21" claims="-1 ending-lost forced">Light’s king forks your
        men from behind.</wrong>
    </step>
  </lesson>

  <lesson id="opposition">
    <title>The Opposition</title>
    <summary>Who will have to give way?</summary>
    <step fen="B:W26:B15" marks="18">
      <text>When two pieces come face to face, the one whose turn it is has to give way. The other
        side has the opposition. Step to the marked square.</text>
      <right moves="15-18 26-22 18x25" claims="+1 game-won only-way forced keeps-opposition">You had
        the opposition, so it was Light that ran out of safe moves.</right>
      <wrong>Stand face to face with Light’s man, on the marked square.</wrong>
    </step>
    <step fen="B:W26,28:B9,15" marks="1 2 3 4 9 10 11 12 17 18 19 20 25 26 27 28">
      <text>With equal numbers, you can count who has it. On your turn, count the pieces of both
        sides on your back row and every second row from it, as marked. If the number is odd, the
        opposition is yours. Here there are three. Use it: hold one man, and then the other.</text>
      <right moves="15-19 26-22 9-14 22-18 14x23"
             claims="+1 ending-won only-way forced keeps-opposition">Light had to give way. The
        opposition does not always win, but with few pieces it often does.</right>
      <wrong>First hold the man on the edge. Then stand face to face with the other.</wrong>
    </step>
    <step fen="B:W18,21:B5,10">
      <text>Count again: two pieces, an even number, so Light has the opposition. Plain steps never
        change who has it, but a trade often does. Make one.</text>
      <right moves="10-14 18x9 5x14 21-17 14x21" claims="+1 game-won only-way gains-opposition">The
        trade gave you the opposition, and with it the game.</right>
      <wrong>Offer a man where you can take one straight back.</wrong>
    </step>
    <step fen="B:W15,31:B2,6">
      <text>Here the count is one, so the opposition is yours. Make a move that does not give it
        away.</text>
      <right moves="6-9" claims="ending-drawn only-way keeps-opposition">You still have it, and the
        game is a draw. Count before you trade.</right>
      <right moves="2-7" claims="ending-drawn keeps-opposition">You still have it, and the game is a
        draw. Count before you trade.</right>
      <wrong moves="6-10 15x6 2x9 31-26 9-14 26-22" claims="ending-lost loses-opposition">That trade
        hands Light the opposition, and your last man is held.</wrong>
    </step>
  </lesson>

  <lesson id="exchanging">
    <title>Careful Trading</title>
    <summary>Look at the ending before you trade into it</summary>
    <step fen="B:WK11,16:B3,K20" marks="7 8">
      <text>One for one sounds fair, but what counts is what is left. You can offer your man on
        either marked square, and take one back. Where will Light’s king land? Choose the trade that
        lets you hold it.</text>
      <right moves="3-8 11x4 20x11 4-8 11x4" claims="+1 game-won only-way">Light’s king landed in
        the single corner, and yours was just in time to hold it.</right>
      <wrong moves="3-7 11x2 20x11 2-6" claims="ending-drawn">After that trade Light’s king walks
        free, and the game is a draw.</wrong>
      <wrong>Offer your man so that Light’s king has to jump into the corner.</wrong>
    </step>
    <step fen="B:W15,K23:B4,K8">
      <text>You could trade here too. Picture the board after both jumps, and then decide whether
        you want to.</text>
      <right moves="8-12" claims="ending-drawn only-way">Wise. The trade would have left your man
        alone against a king, and lost. Now the game is a draw.</right>
      <right moves="8-3" claims="ending-drawn">Wise. The trade would have left your man alone
        against a king, and lost. Now the game is a draw.</right>
      <wrong moves="8-11 15x8 4x11 23-19" claims="ending-lost">You gave a king for a man, and your
        last man is held. Keep the pieces on.</wrong>
    </step>
    <step fen="B:WK11,K18:B5,K9,13">
      <text>You are a piece ahead, so a trade is usually good. But look first, even now. Find a move
        that keeps the win.</text>
      <right moves="9-6" claims="ending-won only-way">Right. The trade would have cost your only
        king, and the win with it.</right>
      <right moves="13-17" claims="ending-won">Right. The trade would have cost your only king, and
        the win with it.</right>
      <wrong moves="9-14 18x9 5x14 11-15 14-17 15-18 17-22 18x25" claims="-1 ending-drawn">That
        leaves two men against a king, which catches one of them and draws.</wrong>
    </step>
  </lesson>
</course>
