# Tablut in English. $side is "attackers" or "defenders".

language-name = English
game-title = Tablut

## The players

side = { $side ->
    [attackers] Attackers
   *[defenders] Defenders
}
player = Player { $number }
player-you = You
player-computer = { $name }, level { $level }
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
your-move = Your move
thinking = { $name } is thinking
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
raichi-seen = The king has an open road to the edge.
tuichu-seen = The king has more than one open road.
looking-back = Looking back: { $shown } of { $all }
looking-back-hint = Click the board to return to the game.
no-moves-yet = Click or drag a piece to begin.

## The last move. $piece is "king", "guard" or "attacker".

last-none = No move has been made.
last-move = { $piece ->
    [king] King
    [guard] Guard
   *[attacker] Attacker
} { $from } to { $to }
last-takes-one = { $move }, takes { $last }
last-takes-several = { $move }, takes { $others } and { $last }
last-the-king = the king

## The result

result-win = The { $side ->
    [attackers] attackers
   *[defenders] defenders
} win
result-you-win = You win!
result-computer-wins = { $name } wins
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
hint = Hint
pause = Pause
resume = Resume
turn-board = Flip
offer-draw = Draw
resign = Resign
new-game = New game
rematch = Rematch
close = Close
dismiss = Got it
fold-away = Hide for now
keep-playing = Keep playing

## Questions

new-game-question = This game is not finished. A new one will replace it.
new-game-confirm = Play
resign-title = Resign?
resign-question = The side that resigns loses the game. Who gives up?
resign-question-computer = If you resign, the computer wins this game.
resign-confirm = Give up
resign-side = { side } resign
draw-title = Agree a draw?
draw-question = If both players agree, the game ends with no winner.
draw-confirm = We both agree

## The computer. $name is that of its level.

invitation = Play the computer
invitation-title = Ready for a game?
invitation-detail = { $side ->
    [attackers] Hunt the king. { $name } defends him, at level { $level } of 8.
   *[defenders] Lead the king to safety. { $name } attacks, at level { $level } of 8.
}
invitation-friend = Is a friend with you? Move an attacker to begin.
company-computer = Computer
company-friend = Friend
company-watch = Watch
company-friend-detail = Two people take turns at this screen. The attackers move first. The defenders have the easier game, so play a rematch with the sides swapped.
side-aim = { $side ->
    [attackers] Trap the king
   *[defenders] Help the king escape
}
level = Level
level-name = { $level ->
    [1] Goatherd
    [2] Fisher
    [3] Trader
    [4] Skald
    [5] Seafarer
    [6] Huscarl
    [7] Jarl
   *[8] Norn
}
level-detail = { $level ->
    [1] Has only just learnt the rules, and often fails to look. The one for a first game.
    [2] Grabs every piece in reach, and misses many a threat.
    [3] Likes a bargain more than a plan. Sees most threats.
    [4] Knows the old tricks, and slips only now and then.
    [5] Misses no threat, and looks a few moves ahead.
    [6] A seasoned fighter who punishes a loose move.
    [7] Plans far ahead. Few people will get the better of a jarl.
   *[8] Sees your fate before you do. Thinks for three seconds, with nothing held back.
}
hint-coming = Looking for the best move…
paused = Paused
paused-detail = The computer waits until you resume.
draw-offer-title = Offer a draw?
draw-offer-question = If the computer accepts, the game ends with no winner.
draw-offer-confirm = Offer a draw
draw-offered = You have offered a draw.
draw-declined = { $name } declines the draw
draw-too-early = “We have hardly begun.” Your move.
draw-play-on = “I like my chances.” Your move.

## Why a move was refused

refused-stale = The board changed before that move arrived
refused-computers-turn = It is the computer’s turn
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

settings-theme = Theme
customise = Customise
open-folder = Open folder
customise-hint = Edit theme.toml or a picture in { $folder } and save. The game changes at once.
open-theme = Open theme
remove-theme = Remove this theme
customise-hint-web = Customise downloads this theme’s files. Edit them, then drop the folder or a zip file of it on this page.
theme-copy = { $number ->
    [1] { $name } (copy)
   *[other] { $name } (copy { $number })
}
settings-language = Language
language-system = System
settings-board = Board
settings-road-warnings = Warn of the king’s open roads
settings-coordinates = Show coordinates
settings-sound = Sound
settings-mute = Mute
settings-volume = Volume
settings-comfort = Accessibility
settings-size = Interface size
percent = { $number }%
settings-speed = Animation speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
settings-reduced-motion = Reduce motion

## The keyboard. In a key-… message, commas part the keys.

typed-hint = Enter plays it, Esc cancels
keys-title = Keyboard shortcuts
keys-moving = Making a move
key-typed = d1-d3, Enter
keys-typed = Type the move
key-arrows = ↑, ↓, ←, →
keys-cursor = Move the cursor. ↑ or ↓ brings it out.
key-enter = Enter, Space
keys-take-up = Take up a piece, or put it down
key-escape = Esc
keys-cancel = Cancel, or put the cursor away
keys-looking = Looking back
key-left-right = ←, →
keys-step = Previous or next move, while the cursor is away
key-pages = PgUp, PgDn
keys-step-always = Previous or next move, at any time
key-ends = Home, End
keys-ends = First or latest position
keys-others = Everything else
key-undo = U, Ctrl+Z
key-redo = R, Ctrl+Y
keys-hint = Hint: what would the computer play?
keys-pause = Pause or resume a game that you are watching
keys-turn = Flip the board
key-tab = Tab
keys-focus = Go from button to button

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

notice-set-aside = A saved file could not be read, so Tablut has started without it. It is kept as { $kept }.
notice-left-alone = A saved file could not be read. It is left as it is, and nothing will be saved in its place.
notice-theme-kept = This theme has a fault. The last good one stays until it is mended.
notice-theme-fell-back = Your theme has a fault, so Tablut has started with Oak.
notice-computer-failed = The computer has stopped thinking. Your game is kept, and you can ask it to try again.
notice-language = A language could not be loaded in full.
notice-cannot-copy = The theme could not be copied.
notice-cannot-save = Tablut cannot save in { $folder }. You can play on, but what changes now will be gone when you quit.
notice-cannot-store = Tablut cannot save in this browser. You can play on, but what changes now will be gone when you leave the page.
notice-cannot-open = That could not be opened as a theme.
missing-display = Tablut found no display to open its window on. Start it from a desktop session, where DISPLAY or WAYLAND_DISPLAY names a running display.
missing-adapter = Tablut found no graphics adapter. It needs a driver for Vulkan, Metal or DirectX 12. On Debian and Ubuntu, install mesa-vulkan-drivers.
missing-library = Tablut needs a system library that is not installed. On Debian and Ubuntu, install libxkbcommon-x11-0, libx11-xcb1, libxcursor1 and libxi6. ({ $cause })

## The web page. These are plain text on one line, with no { }.

web-loading = Loading…
web-updating = Fetching the new version…
web-starting = Setting up the board…
web-reload = Reload
web-no-script = Tablut needs JavaScript. Please turn it on for this page.
web-old-browser = This browser is too old for Tablut. Please update it.
web-no-webgl = Tablut needs WebGL 2, and this browser does not offer it. Turn on hardware acceleration in its settings, or try another browser.
web-download-failed = Tablut could not be downloaded. Check your connection, and try again.
web-graphics-lost = The browser has taken the graphics away from Tablut. Reload to play on from your last saved move.
web-crashed = Tablut has stopped because of a fault of its own. Reload to play on from your last saved move.

## tablut theme

theme-exported = Written to { $folder }. To see your changes as you save them, run: tablut --theme "{ $folder }"
theme-is-sound = { $folder }: no faults

## Faults in files. $detail is in the words of the system or of a file reader.

fault-in-file = { $file }: { $cause }
fault-at-line = { $file }, line { $line }: { $cause }
cause-missing = there is no such file
cause-missing-file = there is no file { $path } in this theme’s folder
cause-forbidden = the system does not allow it
cause-full = there is no room left
cause-file-in-the-way = there is a file where a folder should be
cause-not-a-file = this is not an ordinary file
cause-not-empty = this folder is not empty; name a new one
cause-system = the system reports: { $detail }
cause-download = it could not be downloaded
cause-too-many-files = there are more than the limit of { $limit } files
cause-no-theme = there is no theme.toml in it
cause-unreadable-drop = it cannot be read, or has more than the limit of { $files } files or { $limit } MiB
cause-too-large = larger than the limit of { $limit }
cause-too-deep = nested deeper than the limit of { $limit } levels, or in a circle
cause-too-many-parts = the drawing has more than the limit of { $limit } parts
cause-too-many-pixels = the picture has more than the limit of { $limit } million pixels
cause-too-long = the sound is longer than the limit of { $limit } seconds
cause-syntax = syntax error ({ $detail })
cause-cut-short = the file ends too soon, or a bracket is not closed
cause-damaged = the file is damaged
cause-version = the format has version { $version }, which this release cannot read
cause-unknown-table = there is no table [{ $table }]; did you mean [{ $nearest }]?
cause-unknown-key = there is no key { $key }; did you mean { $nearest }?
cause-unknown-theme = there is no theme “{ $name }”; did you mean { $nearest }?
cause-unknown-colour = the theme has no colour --{ $name }; did you mean --{ $nearest }?
cause-unknown-language = there is no such language; there are: { $known }
cause-language-code = the file’s name must be a language’s code, as in sv.ftl or pt-BR.ftl
cause-cycle = these themes extend each other in a circle: { $themes }
cause-colour = { $key }: “{ $value }” is not a colour; write "#rrggbb", "#rrggbbaa" or a name such as "teal"
cause-bare-text = this needs quotation marks: "{ $value }"
cause-twice = { $key } is in the file twice; change the first, and remove this one
cause-misplaced-key = { $key } belongs under [{ $table }]
cause-decimal-comma = a number takes a point, not a comma: { $value }
cause-needs-number = { $key } must be a number
cause-needs-text = { $key } must be text in quotation marks
cause-needs-file = this needs the name of a file
cause-not-allowed = { $key } cannot be { $value }; it takes { $allowed }
cause-outside = { $path } is outside the theme’s folder, and a theme may not read there
cause-not-a-picture = this is neither an SVG nor a PNG picture
cause-not-a-sound = this is neither an Ogg Vorbis nor a WAV sound
cause-not-a-font = this is neither a TrueType nor an OpenType font
cause-svg-text = text in an SVG is not drawn; convert it to paths
cause-svg-link = an SVG may link or embed only PNG and JPEG pictures
cause-svg-effect = a filter or a pattern in the drawing is beyond the limits
cause-not-a-move = “{ $text }” is not a move
cause-illegal-move = { $move } cannot be played there
cause-no-level = “{ $text }” is no level: they go from 1 to 8
cause-no-moves = there is text, but no move
cause-not-one-game = the file holds { $count } games, not one
cause-unplayable = this game cannot be played ({ $detail })
