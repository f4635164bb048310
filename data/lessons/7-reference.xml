<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<course>
  <title>Reference</title>
  <summary>To read and look things up</summary>

  <lesson id="controls">
    <title>Controls</title>
    <summary>Mouse, touch and keyboard</summary>
    <entry>
      <name>Mouse and Touch</name>
      <text>Pieces that can move wear a ring. Click or tap one and then its destination, or drag it
        there.</text>
    </entry>
    <entry>
      <name>Keyboard</name>
      <text>The arrow keys move a cursor over the board. Enter or Space picks a piece or a square,
        and Escape puts the piece down again.</text>
    </entry>
    <entry>
      <name>With a Screen Reader</name>
      <text>On the board, N goes to the next piece that can move, or to its next destination. L says
        the last move, and P says the whole position.</text>
    </entry>
    <entry>
      <name>Multiple Jumps</name>
      <text>Pick each landing square in turn, or a later one if only one route leads there. After
        the first jump the piece is locked, and nothing else can be picked until it has finished.</text>
    </entry>
    <entry>
      <name>Taking a Move Back</name>
      <text>Against the computer, Undo goes back to your last turn. Between two people it takes
        back one move.</text>
    </entry>
    <entry>
      <name>Choosing a Game</name>
      <text>In New Game, choose your opponent, your colour and the rules. You can also give names,
        set a clock, or let the stronger side start one to three men short.</text>
    </entry>
    <entry>
      <name>Clocks</name>
      <text>With a clock, whoever runs out of time loses. It stops when you pause it or leave
        Play.</text>
    </entry>
    <entry>
      <name>Offering a Draw</name>
      <text>Offer a draw in the Game Menu. The computer accepts if neither side can win, and
        otherwise says why not.</text>
    </entry>
  </lesson>

  <lesson id="beating-the-computer">
    <title>Beating the Computer</title>
    <summary>Matched, the five levels, and how to climb them</summary>
    <text>The computer tries out moves and replies, and picks what looks best. The higher the
      level, the further it looks ahead. The moves below count both sides’ turns.</text>
    <entry>
      <name>Matched</name>
      <text>Plays about as well as you do, and makes the mistakes that people make. It starts
        gently, and grows stronger as your rating rises.</text>
    </entry>
    <entry>
      <name>Easy</name>
      <text>Looks two moves ahead, and sometimes slips on purpose. Keep your men safe and take what
        it offers.</text>
    </entry>
    <entry>
      <name>Normal</name>
      <text>Looks four moves ahead. It slips now and then, but rarely gives a piece away, and it
        punishes oversights. Keep your back row, and set up shots.</text>
    </entry>
    <entry>
      <name>Hard</name>
      <text>Looks six moves ahead, follows captures to their end, and never slips on purpose.
        Simple shots will not work: take the centre and leave it short of good moves.</text>
    </entry>
    <entry>
      <name>Expert</name>
      <text>Looks up to nine moves ahead. You will need sound openings and well-practised
        endings.</text>
    </entry>
    <entry>
      <name>Master</name>
      <text>Looks as far as it can in a second. A draw is something to be proud of.</text>
    </entry>
    <heading>Habits That Win</heading>
    <text>Before each move, see what capture it hands over. Then see whether giving up a man would
      win you two.</text>
    <text>Hold the centre, advance your men together, and keep your back row for as long as you
      can. Try to crown first. When you are ahead, trade.</text>
    <text>Review the games that you lose. The shots that you missed come back as puzzles.</text>
  </lesson>

  <lesson id="glossary">
    <title>Glossary</title>
    <summary>The words that players use</summary>
    <entry>
      <name>Back Row</name>
      <text>The row nearest to you, where your opponent’s men are crowned.</text>
    </entry>
    <entry>
      <name>Ballot</name>
      <text>Three opening moves that are drawn by lot, so that games differ. Only English draughts
        has them.</text>
    </entry>
    <entry>
      <name>Breeches</name>
      <text>A fork in which a king steps between two pieces.</text>
    </entry>
    <entry>
      <name>Crowning</name>
      <text>Making a man a king, when it reaches the far row.</text>
    </entry>
    <entry>
      <name>Double Corner</name>
      <text>A corner with two dark squares, such as 1 and 5 in English draughts. A corner with one
        is a single corner.</text>
    </entry>
    <entry>
      <name>Draw</name>
      <text>A game that neither side wins.</text>
    </entry>
    <entry>
      <name>Forced Capture</name>
      <text>A jump that has to be made. Capturing is compulsory by all rules but Casual.</text>
    </entry>
    <entry>
      <name>Fork</name>
      <text>An attack on two pieces with one move.</text>
    </entry>
    <entry>
      <name>Held Piece</name>
      <text>A piece that cannot move without being taken.</text>
    </entry>
    <entry>
      <name>King</name>
      <text>A crowned piece, which moves backwards as well as forwards.</text>
    </entry>
    <entry>
      <name>Man</name>
      <text>A piece that has not been crowned.</text>
    </entry>
    <entry>
      <name>Odds</name>
      <text>A head start: the stronger side begins one to three men short.</text>
    </entry>
    <entry>
      <name>Opposition</name>
      <text>You have it if your opponent would be the one to give way when the pieces come face to
        face. It is also called “the move”.</text>
    </entry>
    <entry>
      <name>Rating</name>
      <text>A number for how well you play. Each rule set has its own, and so have puzzles.</text>
    </entry>
    <entry>
      <name>Runaway</name>
      <text>A man that can no longer be kept from crowning.</text>
    </entry>
    <entry>
      <name>Shot</name>
      <text>Giving up a piece to win more, most often two for one.</text>
    </entry>
    <entry>
      <name>Trade</name>
      <text>Giving up a piece to take one back. It is also called an exchange.</text>
    </entry>
    <entry>
      <name>Trap</name>
      <text>An attack on a piece that has no safe square to go to.</text>
    </entry>
    <entry>
      <name>Waiting Move</name>
      <text>A move that changes nothing important, and passes the turn to your opponent.</text>
    </entry>
  </lesson>

  <lesson id="questions">
    <title>Common Questions</title>
    <summary>Captures, draws, ratings, and whether the computer cheats</summary>
    <entry>
      <name>Can I play by the rules that I grew up with?</name>
      <text>New Game offers eight rule sets, and each has a lesson. The other lessons are
        English draughts. There are puzzles for International, Russian and Brazilian too.</text>
    </entry>
    <entry>
      <name>Can a man capture backwards?</name>
      <text>Only by the Pool, Russian, Brazilian and International rules. In English draughts it
        cannot, even in the middle of a multiple jump.</text>
    </entry>
    <entry>
      <name>Must I take the most pieces?</name>
      <text>Only by the Brazilian, International, Spanish and Italian rules. Otherwise you choose
        your capture, but must finish it.</text>
    </entry>
    <entry>
      <name>Why can’t I move the piece that I want?</name>
      <text>Either it is blocked, or another piece can capture and so must. Pick it, and the board
        shows why.</text>
    </entry>
    <entry>
      <name>When is it a draw?</name>
      <text>When a position stands for the third time, or after too many moves with no capture and
        no man moved: forty each in English draughts. Some rule sets also limit endings. You can
        also offer a draw, in the Game Menu.</text>
    </entry>
    <entry>
      <name>Does the computer cheat?</name>
      <text>No. It plays by the same rules as you, and nothing on the board is hidden. It only looks
        ahead.</text>
    </entry>
    <entry>
      <name>Which games change my rating?</name>
      <text>Those against the computer, from the usual start or a ballot, with no hint and no move
        taken back. Games with odds do not count.</text>
    </entry>
    <entry>
      <name>Can several people share Checkers?</name>
      <text>Yes. Give your names in New Game, and each of you has their own rating, statistics,
        lessons and puzzles. Nobody has to give one.</text>
    </entry>
    <entry>
      <name>Where are my games kept?</name>
      <text>On this device, and nowhere else. Saved Games, on the Learn page, shows the
        folder.</text>
    </entry>
  </lesson>

  <lesson id="saved-games">
    <title>Saved Games</title>
    <summary>What is kept, and where</summary>
    <text>Your game is saved after every move, and is there again when you come back. Past games
      are listed under Games.</text>
    <text>Statistics are worked out from those games, so deleting a game takes it out of them. A
      game against the computer in which you took a move back or had a hint is marked as
      assisted.</text>
    <text>Games, and your progress in lessons and puzzles, are kept in this folder. Copy it to make
      a backup.</text>
    <folder/>
  </lesson>
</course>
