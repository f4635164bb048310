<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<course>
  <title>Playing Well</title>
  <summary>The ideas that win games</summary>

  <lesson id="shot">
    <title>The Shot</title>
    <summary>Give up one piece to take two</summary>
    <step fen="B:W21,23,24,29:B6,10,12,15" marks="19">
      <text>Your opponent must capture, and that is your main weapon. A shot gives up a piece to
        win more. Offer a man on 19, and see what follows.</text>
      <right moves="15-19 24x15 10x19x26" claims="+1 wins">Two for one. Had Light jumped the other
        way, your man on 12 would have taken two.</right>
      <wrong>Step to 19, right in front of Light’s men.</wrong>
    </step>
    <step fen="B:W17,19,21,26,29:B1,3,6,9,12">
      <text>Now find one yourself. Look for gaps between Light’s men, and for a capture that would
        drag one of them into line.</text>
      <right moves="9-14 17x10 6x15x24" claims="+1 wins only">Well seen. Before every move, ask what
        would happen if you gave a man away.</right>
      <wrong>Which man could you offer, so that Light lands in front of another?</wrong>
    </step>
  </lesson>

  <lesson id="back-row">
    <title>The Back Row</title>
    <summary>Guard yours, and get through theirs</summary>
    <step fen="B:W10,21,28,29:B1,3,11,12" marks="1 3">
      <text>Crowning first often decides a game. Your men on 1 and 3 keep Light’s man on 10 from
        getting through. Make a move that keeps the door shut.</text>
      <right moves="11-15" claims="holds">Light’s man still cannot step forward without being
        taken.</right>
      <right moves="11-16" claims="holds">Light’s man still cannot step forward without being
        taken.</right>
      <right moves="12-16" claims="holds">Light’s man still cannot step forward without being
        taken.</right>
      <wrong moves="1-5 10-6">With that guard gone, Light slips through to crown.</wrong>
      <wrong moves="3-8 10-7">With that guard gone, Light slips through to crown.</wrong>
      <wrong>Leave the guards where they are, and move another man.</wrong>
    </step>
    <step fen="B:W20,28,30:B3,21,22">
      <text>A guard cannot jump a man that has a friend behind it. Use your two men together to get
        past the guard on 30, and crown.</text>
      <right moves="22-25 28-24 25-29" claims="crowns">Your man on 21 filled the square on which
        the guard would have landed.</right>
      <wrong>Step to 25 while 21 stays filled, then go on to the far row.</wrong>
    </step>
  </lesson>

  <lesson id="centre">
    <title>The Centre</title>
    <summary>Pieces in the middle have more to do</summary>
    <step marks="14 15 18 19">
      <text>A man in the centre has two ways forward, and can help on either wing. A man on the
        edge has only one. Open the game with a move into the centre.</text>
      <right moves="11-15" claims="holds">Good. Follow it with other men, so that it never stands
        alone.</right>
      <right moves="10-15" claims="holds">Good. Follow it with other men, so that it never stands
        alone.</right>
      <right moves="10-14" claims="holds">Good. Follow it with other men, so that it never stands
        alone.</right>
      <right moves="9-14" claims="holds">Good. Follow it with other men, so that it never stands
        alone.</right>
      <wrong>That heads for the side. Aim for one of the marked squares.</wrong>
    </step>
    <step fen="B:W20,21:B7,14">
      <text>Both of Light’s men are on the edge, and your man on 14 already holds one of them. Hold
        the other, and Light will run out of safe moves.</text>
      <right moves="7-11 20-16 11x20 21-17 14x21" claims="+2 game-won only">The edge looks safe,
        but it is easy to be shut in there.</right>
      <wrong>The man on 20 can only go to 16. Be ready to jump it there.</wrong>
    </step>
  </lesson>

  <lesson id="using-kings">
    <title>Using Your Kings</title>
    <summary>Attack two pieces at once</summary>
    <step fen="B:W18,19,21:B1,3,K27">
      <text>Men cannot defend themselves from behind. Find the square from which your king attacks
        two of them.</text>
      <right moves="27-23 18-14 23x16" claims="+1 wins">That is a fork. Only one of the two could
        get away.</right>
      <wrong>Step up behind the men on 18 and 19.</wrong>
    </step>
    <step fen="B:WK15,K22:B12,K14">
      <text>A king can also step between two pieces. Neither can jump it, since each stands where
        the other would land. Try it.</text>
      <right moves="14-18 22-26 18x11" claims="+1 wins only">This trick is called the
        breeches.</right>
      <wrong>Look for the empty square between Light’s kings.</wrong>
    </step>
    <step fen="B:WK28:BK19" marks="28 32">
      <text>A lone king needs help. By itself it cannot catch a king that goes to and fro in a
        double corner, such as 28 and 32. Crown a second one, and let them work together.</text>
    </step>
  </lesson>

  <lesson id="trading">
    <title>Trading When Ahead</title>
    <summary>An extra man grows as the board empties</summary>
    <step fen="B:W19,21,29:B1,6,11,12">
      <text>You have four men against three. Every trade makes the extra one count for more. Force
        a trade, one for one.</text>
      <right moves="11-15 19x10 6x15" claims="wins">Three against two is easier to win. When you are
        behind, do the opposite and avoid trades.</right>
      <wrong>Offer a man where you can take one straight back.</wrong>
    </step>
    <step fen="B:WK5,K28:BK10,K15,K19">
      <text>With kings, a trade is often the only way to make progress. Turn three against two into
        two against one.</text>
      <right moves="19-24 28x19 15x24" claims="wins">From here the win is a matter of method, as
        you will see under Endings.</right>
      <wrong>Offer a king where you can take one straight back.</wrong>
    </step>
  </lesson>

  <lesson id="common-mistakes">
    <title>Common Mistakes</title>
    <summary>Four ways to throw a game away</summary>
    <step fen="B:W18,19,29,30:B2,4,10,12">
      <text>The first mistake is to overlook the capture that your move hands over. Look at the
        square that you move to, and at the one that you leave. Find a safe move.</text>
      <right moves="4-8" claims="holds">Safe. Make that check before every move.</right>
      <right moves="2-6" claims="holds">Safe. Make that check before every move.</right>
      <right moves="2-7" claims="holds">Safe. Make that check before every move.</right>
      <wrong moves="10-14 18x9" claims="-1">Light jumps it, and you get nothing back.</wrong>
      <wrong moves="10-15 18x11" claims="-1">Light jumps it, and you get nothing back.</wrong>
      <wrong moves="12-16 19x12" claims="-1">Light jumps it, and you get nothing back.</wrong>
    </step>
    <step fen="W:W20,24,28,30:B1,2,3,21" moves="30-26">
      <text>The second is to empty the back row too early. Light has just moved the last guard.
        Walk in and crown.</text>
      <right moves="21-25 24-19 25-30" claims="crowns">Your new king can now attack Light’s men from
        behind.</right>
      <right moves="21-25 24-19 25-29" claims="crowns">Your new king can now attack Light’s men from
        behind.</right>
      <wrong>Nothing stops your man on 21 now.</wrong>
    </step>
    <step fen="W:W20,21,29,30:B1,3,7,8" moves="20-16">
      <text>The third is to send a lone man down the edge. This one is far from any help. Attack it
        so that it has no safe square.</text>
      <right moves="8-12 16-11 7x16" claims="+1 wins">It was lost whether it stayed or ran.
        Advance your men together.</right>
      <wrong>Attack the man on 16, and take away its refuge on 12.</wrong>
    </step>
    <step fen="B:WK29:BK3,K17">
      <text>The fourth is to shuffle your kings while you are ahead, until the forty-move rule
        draws the game. Close in instead: you can win in two moves.</text>
      <right moves="17-22 29-25 22x29" claims="+1 game-won">When you are ahead, make every move
        take a square away from your opponent.</right>
      <wrong>Light’s king has one way out of the corner. Guard it.</wrong>
    </step>
  </lesson>
</course>
