<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<course>
  <title>First Steps</title>
  <summary>From nothing to your first game in five minutes</summary>

  <lesson id="moving">
    <title>Moving</title>
    <summary>One square, diagonally forwards</summary>
    <step>
      <text>You have the dark pieces, called men, and Dark moves first. A man steps one square
        diagonally forwards. Pick one that wears a ring, then the square to move it to.</text>
      <right>That is a move! The whole game is played on the dark squares.</right>
    </step>
    <step moves="11-15 24-20" marks="11">
      <text>The sides take turns. A man never moves backwards, and only steps to an empty square.
        Move one to square 11.</text>
      <right moves="8-11">Good. Men are safest with a friend behind them.</right>
      <right moves="7-11">Good. Men are safest with a friend behind them.</right>
      <wrong>That move is allowed, but this time aim for the marked square.</wrong>
    </step>
  </lesson>

  <lesson id="capturing">
    <title>Capturing</title>
    <summary>If you can jump, you must</summary>
    <step fen="B:W18,29,32:B3,6,14">
      <text>Capture a neighbouring piece by jumping over it, onto the empty square behind. Jump
        from 14 to 23.</text>
      <right moves="14x23" claims="+1">The piece that you jumped leaves the board.</right>
    </step>
    <step moves="11-15 22-18">
      <text>Whoever can capture must. Pick any other piece and you will be shown the jump that is
        waiting. Then make it.</text>
      <right moves="15x22 25x18">Light had to capture too. One piece for one is called a
        trade.</right>
    </step>
    <step fen="B:W7,15,23,29:B2,4,5,12">
      <text>If your piece can jump again from where it lands, it must go on. Pick each landing
        square in turn, and take three men.</text>
      <right moves="2x11x18x27" claims="+3">Three in a single move!</right>
    </step>
  </lesson>

  <lesson id="kings">
    <title>Kings</title>
    <summary>Reach the far row to be crowned</summary>
    <step fen="B:W17,20:B4,26" marks="29 30 31 32">
      <text>A man that reaches the far row is crowned, and becomes a king. Crown yours.</text>
      <right moves="26-30" claims="crowns">Long live the king!</right>
      <right moves="26-31" claims="crowns">Long live the king!</right>
      <wrong>Your man on 26 is one step from the far row.</wrong>
    </step>
    <step fen="B:W18,28:B4,K23">
      <text>A king steps and captures backwards as well as forwards. Use yours to take the man
        behind it.</text>
      <right moves="23x14" claims="+1">That freedom makes a king worth much more than a
        man.</right>
    </step>
  </lesson>

  <lesson id="winning" leads-to-game="true">
    <title>Winning</title>
    <summary>Leave your opponent without a move</summary>
    <step fen="B:W19:B5,15">
      <text>You win when your opponent has no pieces left. Take the last one.</text>
      <right moves="15x24" claims="+1 game-won">You have won.</right>
    </step>
    <step fen="B:W21:B10,17">
      <text>You also win when your opponent cannot move. Light’s last man is about to jump yours.
        Block the square on which it would land.</text>
      <right moves="10-14" claims="game-won">Light has no move, so you have won. You now know
        enough to play a game, and the computer will start gently. Enjoy it!</right>
      <wrong>Light would land on 14. Put a man there.</wrong>
    </step>
  </lesson>
</course>
