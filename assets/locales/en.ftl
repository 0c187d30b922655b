# Tablut in English. $side is "attackers" or "defenders".

game-title = Tablut

## The players

side = { $side ->
    [attackers] Attackers
   *[defenders] Defenders
}
player = Player { $number }
taken = { $side ->
    [attackers] { $count ->
        [one] One guard taken
       *[other] { $count } guards taken
    }
   *[defenders] { $count ->
        [one] One attacker taken
       *[other] { $count } attackers taken
    }
}

## The state of the game

to-move = { side } to move
goal = { $side ->
    [attackers] Capture the king, or close a ring round him.
   *[defenders] Bring the king to any edge square.
}
repeated = This position has come up before. The third time is a draw.
raichi = Raichi! { $turn }
raichi-detail = { $side ->
    [attackers] The king has an open road to the edge. Block it now.
   *[defenders] The king has an open road. Take it and win.
}
tuichu = Tuichu! { $turn }
tuichu-detail = { $side ->
    [attackers] The king has more than one open road to the edge.
   *[defenders] The king has open roads. Take one and win.
}
looking-back = Looking back: { $shown } of { $all }
looking-back-hint = Click the board to return to the game.
no-moves-yet = Click or drag a piece to begin.

## The result

result-win = The { $side ->
    [attackers] attackers
   *[defenders] defenders
} win
result-draw = A draw
ended-escape = The king has escaped.
ended-capture = The king has been captured.
ended-encirclement = The king is encircled and cannot get away.
ended-no-moves = { $side ->
    [attackers] The attackers have no move left.
   *[defenders] The defenders have no move left.
}
ended-repetition = The same position came up three times.
ended-resignation = { $side ->
    [attackers] The attackers resigned.
   *[defenders] The defenders resigned.
}
ended-agreement = Both players agreed.
ended-as-recorded = So the record says.

## Buttons

rules = Rules
settings = Settings
show-start = Start of the game
show-previous = Previous move
show-next = Next move
show-present = Latest move
undo = Undo
redo = Redo
turn-board = Flip
offer-draw = Draw
resign = Resign
new-game = New game
rematch = Rematch
close = Close
dismiss = Got it
keep-playing = Keep playing

## Questions

new-game-title = Start a new game?
new-game-question = This game is not finished. A new one will replace it.
new-game-confirm = Start anew
resign-title = Resign?
resign-question = The side that resigns loses the game. Who gives up?
resign-side = { side } resign
draw-title = Agree a draw?
draw-question = If both players agree, the game ends with no winner.
draw-confirm = We both agree

## Why a move was refused

refused-stale = The board changed before that move arrived
refused-game-over = The game is over
refused-out-of-turn = { $side ->
    [attackers] It is the attackers’ turn
   *[defenders] It is the defenders’ turn
}
refused-not-straight = Pieces move along a row or a column
refused-blocked = No piece can jump over another
refused-occupied = That square is taken
refused-throne = Only the king may stop on the throne
refused-throne-closed = The throne is closed in this game
refused-corner = Only the king may stop in a corner
refused-no-piece = There is no piece on { $square }
refused-other = That is not a move on this board

## Settings

settings-board = Board
settings-road-warnings = Warn of the king’s open roads
settings-coordinates = Show coordinates
settings-sound = Sound
settings-mute = Mute
settings-volume = Volume

## The rules page

rules-title = How to play
ruling = Our ruling
diagram = Diagram: { $title }
rules-aim-title = Two sides, two aims
rules-aim = The king starts on his throne with eight guards. These defenders win if he reaches any square on the edge of the board. Sixteen attackers lie in wait, and win if they capture or encircle him. The sides take turns, one move each.
ruling-start = The attackers move first. The old account of the game leaves points like this open, so we mark our decisions as rulings.
rules-moving-title = Moving
rules-moving = Every piece, the king too, slides along a row or a column over any number of empty squares. Nothing moves diagonally, and nothing jumps. Click a piece and then a square, or drag it there.
rules-throne-title = The throne
rules-throne = The middle square is the throne. Only the king may stop on it. The others may pass over it while it is empty.
ruling-throne = The king may return to the throne.
rules-capture-title = Capturing
rules-capture = Move so that an enemy piece stands between two of yours, on opposite sides, and it is taken. One move can take several pieces. The king captures like any guard, whether he moves or waits.
ruling-capture = Only pieces capture. The empty throne, the edge and the corners do not help.
rules-safe-title = Moving in between is safe
rules-safe = A piece may move in between two enemies and come to no harm. It is taken only when an enemy’s move closes the trap.
rules-escape-title = The king escapes
rules-escape = The defenders win the moment that the king stands on any edge square. One open road to the edge is called “raichi”, and the attackers must block it. Two are called “tuichu”: one move cannot block both.
rules-king-title = Capturing the king
rules-king = Two attackers are not enough for the king. It takes four, one on each side, on the throne or anywhere else.
ruling-king = The attacker who has just moved must be one of those round him. A captured king stays on the board.
rules-three-title = Beside the throne
rules-three = When the king stands directly beside the throne, three attackers are enough.
rules-ring-title = Encircling the king
rules-ring = The attackers also win by closing a ring round the king, alone or with some of his guards, so that he cannot get away. Attackers who touch at the corners make a closed wall.
ruling-ring = After an attackers’ move, take all the squares that are joined to the king’s by rows and columns without crossing an attacker. He has lost if none of them is on the edge, or if none is empty. Guards outside do not save him.
rules-other-title = Other endings
rules-other = A player may resign, and both may agree to a draw.
ruling-other = A side with no legal move loses. The third time that a position comes up with the same side to move, the game is a draw. If one move does several things, captures come first, then escape, the king’s capture, encirclement, no legal move and repetition.
rules-fair-title = Play two games
rules-fair = These rules favour the defenders. For a fair contest, play twice and swap sides. A rematch swaps them for you.

## When something goes wrong

notice-set-aside = The saved file { $file } could not be read, so Tablut has started without it. It is kept as { $kept }.
notice-left-alone = The saved file { $file } could not be read. It is left as it is, and nothing will be saved in its place.
notice-cannot-save = Tablut cannot save in { $folder }. You can play on, but what changes now will be gone when you quit.
missing-display = Tablut found no display to open its window on. Start it from a desktop session, where DISPLAY or WAYLAND_DISPLAY names a running display.
missing-adapter = Tablut found no graphics adapter. It needs a driver for Vulkan, Metal or DirectX 12. On Debian and Ubuntu, install mesa-vulkan-drivers.
missing-library = Tablut needs a system library that is not installed. On Debian and Ubuntu, install libxkbcommon-x11-0, libx11-xcb1, libxcursor1 and libxi6. ({ $cause })
