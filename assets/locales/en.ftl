# Tablut in English. $side is "attackers" or "defenders".
# $pointer is "touch" or "mouse" in every message.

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
    [attackers] { $ring ->
        [off] Capture the king.
        [all] Capture the king, or encircle all defenders.
       *[king] Capture the king, or close a ring round him.
    }
   *[defenders] { $goal ->
        [corner] Bring the king to any corner.
       *[edge] Bring the king to any edge square.
    }
}
repeated = This position has come up before. { $count ->
    [3] The third time
   *[other] At { $count } times it
} { $repetition ->
    [defenders] loses for the defenders.
    [loses] loses for whoever brings it.
    [wins] wins for whoever brings it.
   *[draw] is a draw.
}
raichi = Raichi! { $turn }
raichi-detail = { $side ->
    [attackers] The king has an open road to { $goal ->
        [corner] a corner
       *[edge] the edge
    }. Block it now.
   *[defenders] The king has an open road. Take it and win.
}
tuichu = Tuichu! { $turn }
tuichu-detail = { $side ->
    [attackers] The king has more than one open road to { $goal ->
        [corner] a corner
       *[edge] the edge
    }.
   *[defenders] The king has open roads. Take one and win.
}
raichi-seen = The king has an open road to { $goal ->
    [corner] a corner
   *[edge] the edge
}.
tuichu-seen = The king has more than one open road.
looking-back = Looking back: { $shown } of { $all }
looking-back-hint = { $pointer ->
    [touch] Tap
   *[mouse] Click
} the board to return to the game.
no-moves-yet = { $pointer ->
    [touch] Tap
   *[mouse] Click
} or drag a piece to begin.
no-comment = The record has no comment here.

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
result-first-win = It is your first win against { $name } on this side.
result-held-out = { $met ->
    [1] But you met your goal of { $goal } moves, and held out for { $made }.
   *[0] You held out for { $made } of the { $goal } moves that were your goal.
}
result-next = Next: { $name }
result-again = Play again
ended-escape = The king has escaped.
ended-capture = The king has been captured.
ended-encirclement = The king is encircled and cannot get away.
ended-no-moves = { $side ->
    [attackers] The attackers have no move left.
   *[defenders] The defenders have no move left.
}
ended-repetition = The same position came up { $count ->
    [2] twice
    [3] three times
   *[other] { $count } times
}.
ended-fort = The king holds an edge fort that cannot be broken.
ended-time = The { $side ->
    [attackers] attackers
   *[defenders] defenders
} ran out of time.
ended-forfeit = The referee refused the { $side ->
    [attackers] attackers’
   *[defenders] defenders’
} move.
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
swap-sides = Swap sides
close = Close
dismiss = Got it
fold-away = Hide for now
keep-playing = Keep playing

## Questions

new-game-question = This game is not finished. You can resume it later from Games.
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
invitation-learn = Learn to play
invitation-detail = { $side ->
    [attackers] Hunt the king. { $name } defends him, at level { $level } of 8.
   *[defenders] Lead the king to safety. { $name } attacks, at level { $level } of 8.
}
invitation-friend = Is a friend with you? Move an attacker to begin.
welcome = { $back ->
    [1] Welcome back
   *[0] Welcome
}
welcome-detail = In the Vikings’ board game, a king and his guards break out for the edge, and twice as many attackers try to trap him.
welcome-go-on = Go on learning
welcome-lesson = Lesson { $number } of { $all }: { $title }
company-computer = Computer
company-friend = Friend
company-watch = Watch
company-friend-detail = Two people take turns at this screen. One side mostly has the easier game, so play a match for a fair contest.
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
    [1] New to the game, and thinks of her goats. Good for a first try.
    [2] Grabs every piece in reach, and misses many a threat.
    [3] Likes a bargain more than a plan. Sees most threats.
    [4] Knows the old tricks, and slips only now and then.
    [5] Misses no threat, and looks a few moves ahead.
    [6] A seasoned fighter who punishes a loose move.
    [7] Plans far ahead. Few people will get the better of a jarl.
   *[8] Sees your fate before you do, and holds nothing back.
}
hint-coming = Looking for the best move…
hint-move = Hint: try { $from } to { $to }
hint-quiet = It wins nothing at once, but leaves you the best position.
premove = Your next move is ready: { $from } to { $to }. { $pointer ->
    [touch] Tap
   *[mouse] Click
} the board to cancel it.
paused = Paused
paused-detail = The game waits until you resume.
draw-offer-title = Offer a draw?
draw-offer-question = If the computer accepts, the game ends with no winner.
draw-offer-confirm = Offer a draw
draw-offered = You have offered a draw.
draw-declined = { $name } declines the draw
draw-too-early = “We have hardly begun.” Your move.
draw-play-on = “I like my chances.” Your move.

## The ladder. $wins is 0 for none, 1 for any win and 2 for one without help.

ladder = Opponents
ladder-play = Play { $name }
ladder-marks = The two pieces stand for your sides. A star is a win with no hint, take-back or analysis, and a tick is any other win.
ladder-badge = { $name }: { $wins ->
    [0] not beaten yet
    [1] beaten
   *[2] beaten without help
} as the { $side ->
    [attackers] attackers
   *[defenders] defenders
}
ladder-results = Your results
ladder-no-results = Your games against the computer will be counted here.
ladder-columns = The numbers are your wins, draws and losses against the computer.

## The side that hardly ever wins. $met is 1 once the goal is reached.

hard-side = This is the hard side: under these rules the { $side ->
    [attackers] attackers
   *[defenders] defenders
} hardly ever beat an equal. Your goal is to hold out for { $goal } moves. For a fair contest:
hard-side-match = Play both sides
hard-side-fair = Use { $rules }
hard-side-goal = { $met ->
    [1] You have held out for { $goal } moves. How far can you go?
   *[0] The hard side. Hold out for { $goal } moves: { $made } so far.
}

## The rules of the next game

done = Done
name-own = Your name
name-of-side = { $side ->
    [attackers] Attacker’s name
   *[defenders] Defender’s name
}
sets-title = Rule set
sets-first = Popular
sets-board = { $size }×{ $size }
sets-own = Your own
sets-fair = New to the game, and want a fair one? Take { $rules }.
sets-source = The games between people are those recorded on aagenielsen.dk up to September 2026. A fair game scores 50%.
set-players = { $name ->
    [classic] This game’s default.
    [saami] The World Tafl Federation’s Tablut.
    [ashton] Played by programs, in Bologna.
    [copenhagen] Played most of all: { $games } games.
    [tablut-w] World championships of 2022 to 2025.
    [tablut-2026] World championship of 2026.
    [lewis-cross] World championships since 2023.
    [market] Made for beginners.
    [sea-battle] Only its circle start has figures.
   *[other] { $games } games recorded.
}
balance-people = Between people, the defenders score { $score }%.
set-name = { $name ->
    [saami] Saami Tablut
    [ashton] Ashton Tablut
    [sea-battle] Sea Battle
    [brandubh] Brandubh
    [fetlar] Fetlar
    [copenhagen] Copenhagen
    [tawlbwrdd] Tawlbwrdd
    [tablut-w] Tablut-w
    [tablut-2026] Tablut 2026
    [market] Market Hnefatafl
    [sea-battle-circle] Sea Battle Circle
    [brandubh-walker] Walker’s Brandubh
    [brandubh-2-5w] Brandubh 2.5W
    [lewis-cross] Lewis Cross
    [simple-tafl] Simple Tafl
    [old-hnefatafl] Old Hnefatafl
    [house] House rules
   *[classic] Classic
}
set-detail = { $name ->
    [saami] Away from the throne two attackers take the king, and the empty throne is hostile.
    [ashton] Closed camps that help to capture. Two attackers take the king, and the defenders begin.
    [sea-battle] No throne, and a king who cannot capture. It takes four to capture him.
    [brandubh] Small and quick, on 7×7. The king needs a corner, and two attackers take him.
    [fetlar] Hnefatafl on 11×11. A strong king makes for a corner.
    [copenhagen] Fetlar with shieldwalls and edge forts, and no draw by repetition.
    [tawlbwrdd] Saami Tablut’s rules on 11×11, with half as many pieces again.
    [tablut-w] Saami Tablut, but the defenders begin. Away from the throne two attackers take the king.
    [tablut-2026] Tablut-w with a throne that attackers may not cross, and that is hostile to them alone.
    [market] No throne and no ring, and two attackers take the king anywhere.
    [sea-battle-circle] Sea Battle, from a start in a circle.
    [brandubh-walker] Brandubh with a harmless throne, on which two attackers take the king too.
    [brandubh-2-5w] Brandubh, but the defenders begin, and only the king crosses the throne.
    [lewis-cross] Tawlbwrdd from a start in a cross. The defenders begin.
    [simple-tafl] The king makes for the edge of 11×11. No throne, and two attackers take him.
    [old-hnefatafl] Fetlar with a king who can be captured on the edge too.
   *[classic] The king makes for any edge, and it takes four to capture him. The one to begin with.
}
set-detail-house = Your own, on { $size }×{ $size }. The king makes for { $goal ->
    [corner] a corner
   *[edge] the edge
}, and { $captors } attackers take him.
balance = Between computers, { $leaning ->
    [defenders-always] the defenders nearly always win
   *[defenders] the defenders win more often
    [attackers-always] the attackers nearly always win
}.
house-open = Change the chosen rules
house-title = House rules
house-name = Name of these rules
house-delete = Delete these rules
house-first-move = Who moves first
house-king = The king
house-goal = His goal
house-goal-edge = Any edge square
house-goal-corner = A corner
house-captors = Attackers needed to capture him
house-captors-beside = Beside the throne
house-captors-on = On the throne
house-armed = He captures like a guard
house-board = The board
house-throne = There is a throne
house-return = The king may return to it
house-crossing = Pieces may pass over it
house-crossing-attackers = That holds for the attackers too
house-hostile-throne = The empty throne helps to capture a soldier
house-hostile-throne-king = The empty throne helps to capture the king
house-hostile-corners = The corners help to capture
house-hostile-edge = The edge helps to capture a soldier
house-hostile-edge-king = The edge helps to capture the king
house-shieldwall = Shieldwalls fall together
house-endings = The end of the game
house-fort = An edge fort wins
house-ring = A ring wins if it holds
house-ring-king = The king
house-ring-all = All defenders
house-never = Never
house-repetition = When a position keeps coming back
house-repetition-draw = It is a draw
house-repetition-defenders = Defenders lose
house-repetition-mover = The repeater loses
house-repetition-off = Play on
house-fort-needs-corners = An edge fort needs the corners as the king’s goal. Otherwise he has won as soon as he reaches the edge.
house-over-at-once = The game would be over before the first move.
house-file = For a start position of your own, save these rules as a file, edit it and open it again.

## Clocks and matches. $who is "you" or "other".

clock-title = Clock
clock-none = No clock
clock-control = { $minutes } min + { $seconds } s
clock-minutes = Minutes for each side
clock-less-time = Fewer minutes
clock-more-time = More minutes
clock-increment = Seconds added for each move
clock-less-increment = Fewer seconds
clock-more-increment = More seconds
clock-detail = The clocks start after the first move. Whoever runs out of time loses. { $pointer ->
    [touch] Tap
   *[mouse] Click
} a clock to pause.
clock-of = { side }: { $time }
match-switch = Match: two games, sides swapped
match-next = Game 2
match-first = Game 1 of 2. The faster win breaks a tie.
match-half = 1–0 to { $who ->
    [you] you
   *[other] { $name }
}, in { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}. Now the sides swap.
match-half-drawn = The match is level. Now the sides swap.
match-level = Game 2 of 2. The first was drawn, so a win takes the match.
match-to-beat = To beat: { $who ->
    [you] your
   *[other] { $name }’s
} win in { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}. Made so far: { $made }.
match-out-of-reach = { $who ->
    [you] Your
   *[other] { $name }’s
} win in { $moves ->
    [one] 1 move
   *[other] { $moves } moves
} can no longer be beaten.
match-score-both = 2–0.
match-score-draw = A win and a draw.
match-score-draws = Two draws.
match-score-faster = 1–1, and the faster win counts: { $moves ->
    [one] 1 move
   *[other] { $moves } moves
} against { $made }.
match-score-level = 1–1, both won in { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}.
match-won = { $who ->
    [you] You take
   *[other] { $name } takes
} the match.
match-drawn = The match is drawn.

## Online games, their chat, and games by link

player-guest = Guest
waiting-for = Waiting for { $name }
refused-opponents-turn = It is your opponent’s turn
resign-question-remote = If you resign, your opponent wins this game.
copied = Copied
qr-code = QR code for { $link }
online = Online
online-title = Play online
online-waiting = Online: it is your move
online-title-your-move = Your move – Tablut
online-elsewhere = Is your friend somewhere else? Play online
online-invite = Invite a friend
online-by-lot = By lot
online-list = List it in the lobby, for anyone to join
online-create = Make the invitation
online-house-rules = House rules that you have made under New game are in this list too.
online-days = { $days ->
    [one] 1 day
   *[other] { $days } days
} a move
online-clock-detail = A clock in minutes starts once both have moved. Whoever runs out of time loses.
online-match = Match
online-games = Your online games
online-row-your-move = Your move against { $name }
online-row-send = Send your link to { $name }
online-row-over = The game against { $name } is over
online-row-reconnecting = Against { $name }: reconnecting…
online-remove = Take it off the list
online-remove-title = Take this game off the list?
online-remove-question = Its server does not answer, so it may still be running. For 30 days, any link to the game brings it back.
online-remove-cancel = Keep it
online-remove-confirm = Remove
online-lobby = Lobby
online-lobby-empty = Nobody is waiting for a game just now. You can list your own invitation here.
online-challenge = { $name } { $side ->
    [attackers] attacks
   *[defenders] defends
}
online-server = Server
online-server-open = New games are made on { $server }
online-no-server = An invitation needs a server. { $host ->
    [1] Host one on this network, or enter
   *[0] The desktop game can host one on your network. Or enter
} the address of one that a friend or a club runs. Playing by link needs none.
online-address = Address of a server
online-connect = Use this server
online-bad-address = That is no address. One looks like tablut.example.org or 192.168.1.20:8080.
online-host = Host on this network
online-host-detail = Everybody on your network can then play in a browser, until you stop it or close Tablut.
online-hosting = You are hosting at { $address }
online-hosting-detail = On the same network, scan this code or type that address into a browser. Your games are kept for the next time that you host.
online-host-stop = Stop hosting
cause-no-server = The program tablut-server is missing beside the game. It comes with the packages, and “cargo xtask serve” builds it.
cause-server-stopped = The server has stopped. { $detail }
online-connecting = Connecting…
online-no-connection = No connection
online-unreachable = { $server } does not answer. Tablut keeps trying.
online-cannot-open = This game cannot be opened
online-no-answer = The server does not answer.
online-not-a-server = There is no Tablut server at that address.
online-not-found = The server has no such game. The link may be cut short, or the invitation has expired.
online-wrong-seat = That link holds no seat in this game. It may be cut short.
online-wrong-invite = That is not this game’s invitation. The link may be cut short.
online-seat-taken = Somebody has joined this game already. You can watch it.
online-other-version = The server and this game are of different versions. Update Tablut or, in a browser, reload the page.
online-too-many = The server has had too much of that from you. Try again later.
online-over-limit = The server has too many connections just now. Tablut keeps trying.
online-too-late = That came too late: the game had changed.
online-refused = The server does not allow that just now.
online-waiting-for-friend = Waiting for your friend
online-your-side = You play the { $side ->
    [attackers] attackers
   *[defenders] defenders
}.
online-invite-detail = Send your friend the link, or let them scan this code. The game begins when they join.
online-loopback = This link works only on this computer. For other devices, the server must be on your network or the internet.
online-withdraw = Withdraw
online-withdrawn = The invitation is withdrawn
online-withdrawn-detail = Nobody can join this game any more.
online-invites = { $name } invites you to a game
online-waits = { $name } is waiting for an opponent
online-join = Join the game
online-joining = Joining…
online-watching = Watching
online-presence = { $name } is { $present ->
    [1] here
   *[0] not here just now
}.
online-links = Share this game
online-link-watch = For watching
online-link-watch-detail = Anyone with this link can watch the game. They cannot move, and do not see the chat.
online-link-seat = My other device
online-link-seat-detail = Open this link on another device to play on there. Keep it to yourself: whoever has it can move for you.
online-take-back = Take back
online-take-back-asked = You have asked to take your move back.
online-abort = Abort
online-offers-draw = { $name } offers a draw
online-asks-take-back = { $name } asks to take a move back
online-move-declines = A move of yours declines it.
online-accept = Accept
online-decline = Decline
online-reconnecting = Reconnecting…
online-reconnecting-detail = The connection is lost, so the board may be out of date.
online-move-kept = Your move is kept, and is sent as soon as the server answers.
online-sending = Sending…
online-sending-move = Sending your move…
online-sending-detail = The server has not answered yet.
online-left = { $name } has left
online-claim-in = They may come back. If not, you can claim the game in { $time }.
online-claim = You can end the game now, or wait.
online-claim-win = Claim the win
online-claim-draw = Call it a draw
online-time-for-move = Time for this move: { $days ->
    [0] { $hours } h { $minutes } min
    [one] 1 day, { $hours } h
   *[other] { $days } days, { $hours } h
}.
online-aborted = The game is aborted
online-aborted-detail = It ended before both had moved, and has no result.
online-abandoned = { $name } left the game.
online-abandoned-draw = One player left, and the other called it a draw.
online-too-long = The game has reached the most moves that the server allows.
online-rematch-offered = You have offered to play on.
online-wants-rematch = { $name } wants to play on.
online-next-game = Go to the next game
chat = Chat
chat-unread = Chat: there is a new message
chat-empty = Watchers cannot read this chat.
chat-hint = Write a message
chat-send = Send
chat-mute = Mute the chat
chat-muted = The chat is muted.
link-title = Play by link
link-detail = This needs no server. After each move you send your friend a link, by mail or in any chat, and they answer with theirs.
link-send = Send the link to { $name }
link-send-detail = It holds the game so far. Their answer will be a link too.
link-send-end = Send the link, so that { $name } knows.
link-waiting = When their link comes, open it or paste it here.
link-own = That was your own link
link-own-detail = It is for { $name }. Here is your game as it stands.
link-old = That link holds nothing new
link-old-detail = It is an earlier one. { $name } has yet to answer your last move.
link-misfit = That link does not fit this game
link-misfit-detail = It has other moves than yours, so nothing was changed. Send { $name } your last link again.
link-ahead = That link is further on
link-ahead-detail = It has moves of yours that were not made here. If you made them on another device, take them over.
link-catch-up = Go on from that link

## Records and past games

games = Games
file-open = Open a file
file-save = Save as a file
file-save-pgn = Save as PGN
file-paste = Paste
pasted-text = The pasted text
games-open-detail = An OpenTafl or PGN record, a table of games, a list of moves, a Bologna log or a link.{ $drops ->
    [0] { "" }
   *[1] {" "}You can also drop a file here.
} Your present game stays in the list below.
games-present = This game
copy-link = Copy link
copy-moves = Copy moves
copy-position = Copy position
copied-link = The link is copied. It holds the whole game.
copied-link-to-paste = The link is copied. It holds the whole game, and opens when it is pasted into Tablut.
copied-moves = The moves are copied.
copied-position = The position is copied.
copied-picture = The picture is copied.
picture-save = Save picture
picture-copy = Copy picture
gif-save = Save GIF
gif-running = Making the GIF… { $number }%
gif-cancel = Stop making the GIF
games-past = Your games ({ $count })
games-none = Every game that you play is kept here.
games-on-board = On the board
games-resume = Resume
games-replay = Replay
games-export = Export
games-delete = Delete
games-deleted = This game is deleted. For 30 days it stays in the settings, under “Recently deleted”.
games-restore = Bring it back
list-players = { $attackers } – { $defenders }
list-result = { $result ->
    [attackers] Attackers won
    [defenders] Defenders won
    [draw] Drawn
   *[open] Unfinished
}
list-length = { $result }, { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
list-unnamed = Game { $number }
list-number = No. { $number }
games-count = { $count ->
    [one] 1 game
   *[other] { $number } games
}
thousands-separator = { "," }
date-of-day = { $day } { $month } { $year }
date-of-month = { $month } { $year }
date-month-name = { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
job-opening = Opening { $name }…
job-exporting = Writing { $name }…
job-cancel = Stop
library = Library
library-search = Player, event, year or number
library-none = A file of games that you open is kept as a collection. Tournament games can be saved from aagenielsen.dk, and github.com/bunburya/hnefatafl-rs has thousands of them as CSV files.
library-reading = Reading your collections…
library-pasted = Pasted games
library-files = { $more ->
    [0] { $first }
   *[other] { $first } and { $more } more
}
library-own = Your own games
library-all = All games
library-any = Any
library-several = { $count } collections
library-collection = Collection
library-rules = Rule set
library-result = Result
library-ending = Ending
library-ending-name = { $ending ->
    [escape] King escaped
    [capture] King captured
    [fort] Edge fort
    [ring] Ring
    [repetition] Repetition
    [stuck] No move left
    [resignation] Resignation
    [time] Out of time
    [agreement] Agreed draw
    [forfeit] Forfeit
   *[unstated] Not stated
}
library-length = Length
library-up-to = Up to { $moves } moves
library-between = { $first } to { $last } moves
library-over = Over { $moves } moves
library-order = Order
library-order-name = { $order ->
    [original] As in the file
    [newest] Newest first
    [oldest] Oldest first
    [shortest] Shortest first
    [longest] Longest first
    [attackers] By attacker
   *[defenders] By defender
}
library-position = Only games that reach the position on the board
library-earlier-position = Only games that reach the position chosen earlier
library-clear = Clear the search
library-tick = Tick for saving
library-ticked = { $ticked } of { $games } ticked
library-open = Open
library-damaged = This game is damaged.
library-deleted = The collection is deleted. For 30 days it stays in the settings, under “Recently deleted”.
library-back = Back to the list
library-previous = Previous game
library-next = Next game in the list
explorer = Opening explorer
explorer-count = { $games } from here
explorer-move = { $move }: { $games }. Attackers won { $attackers }, defenders { $defenders }, drawn { $draws }.
explorer-empty = None of the chosen games reaches this position under these rules.
explorer-sources = Games to count
explorer-own = Count my games
explorer-all = All of them in the library
opened-assumed = The record does not state its rules. It is read under these: { $rules }.
opened-ambiguous-result = The record gives the result { $result }, but not which side comes first. It is kept as written, and counts for nobody.
opened-unfit-title = Which rules?
opened-unfit = The record does not fit the rules that it was read under.
opened-fitting = All of it can be played under:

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
refused-camp = A camp is closed to all who are not in it
refused-no-piece = There is no piece on { $square }
refused-other = That is not a move on this board

## For a screen reader. $squares is a list of squares, and $count says how long it is.

reader-commands = Moves and commands
reader-field = Move or command
reader-messages = Messages
reader-board = Board
reader-panel = Controls
reader-notices = Notices
spoken-piece = { $piece ->
    [king] king
    [guard] guard
   *[attacker] attacker
}
spoken-empty = empty
spoken-throne = throne
spoken-corner = corner
spoken-camp = camp
spoken-selected = selected
spoken-target = possible move
spoken-marked = marked
spoken-board = { $rules }, on a board of { $size } by { $size }.
spoken-last = Last move: { $move }.
spoken-place = After move { $shown } of { $all }.
spoken-taken-back = Taken back.
spoken-taken-up = Selected: { $piece }
spoken-premove = Your next move is ready: { $from } to { $to }.
spoken-premove-dropped = Your move { $from } to { $to } is cancelled.
spoken-none-selected = Nothing is selected.
spoken-no-move-now = No move can be made just now.
spoken-begun = The game has begun. { to-move }.
spoken-offer-gone = Your offer no longer stands.
spoken-reconnected = Connected again.
spoken-chat = Your opponent writes: { $text }
spoken-raichi = { $count ->
    [one] Raichi! The king has an open road to { $squares }.
   *[other] Tuichu! The king has open roads to { $squares }.
}
spoken-king = The king is on { $square }.
spoken-roads = { $count ->
    [0] He has no open road.
    [one] He has an open road to { $squares }.
   *[other] He has open roads to { $squares }.
}
spoken-soldiers = { $side ->
    [attackers] { $count ->
        [0] No attackers.
        [one] One attacker: { $squares }.
       *[other] { $count } attackers: { $squares }.
    }
   *[defenders] { $count ->
        [0] No guards.
        [one] One guard: { $squares }.
       *[other] { $count } guards: { $squares }.
    }
}
spoken-moves = { $square }. { $count ->
    [0] It cannot move.
   *[other] It can move to { $moves }.
}
spoken-file = { $count ->
    [0] File { $name } is empty.
   *[other] File { $name }: { $squares }.
}
spoken-rank = { $count ->
    [0] Rank { $name } is empty.
   *[other] Rank { $name }: { $squares }.
}
spoken-marks = Marked: { $marks }.
spoken-no-marks = Nothing is marked.
spoken-arrow = { $from } to { $to }
spoken-threat = the threat { $from } to { $to }
spoken-time = { $minutes ->
    [0] { "" }
    [one] 1 minute and{" "}
   *[other] { $minutes } minutes and{" "}
}{ $seconds ->
    [one] 1 second
   *[other] { $seconds } seconds
}
spoken-low-time = Time is short. { side }: { $time }.
spoken-unknown = “{ $text }” is no move on this board, and no command. Type “{ command-help }” for the commands.
spoken-help = To move, type two squares, such as d1 d3. One square tells what is on it and where that can go. A letter or a number tells what lies along that file or rank. The other commands are { command-attackers }, { command-defenders }, { command-king }, { command-clocks }, { command-turn }, { command-last }, { command-history } and { command-marks }. Their first two letters are enough.

## The commands that a player with a screen reader types. No two may begin with the same two letters.

command-attackers = attackers
command-defenders = defenders
command-king = king
command-clocks = clocks
command-turn = turn
command-last = last
command-history = history
command-marks = marks
command-help = help

## Settings

settings-theme = Theme
customise = Customise
open-folder = Open folder
customise-hint = Edit theme.toml or a picture in { $folder } and save. The game changes at once.
open-theme = Open theme
theme-export = Export theme
theme-author = { $name } is by { $author }.
remove-theme = Remove this theme
remove-theme-title = Remove this theme?
remove-theme-question = For 30 days you can bring it back from “Recently deleted”.
remove-theme-cancel = Keep it
remove-theme-confirm = Remove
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
settings-data = Your data
backup-detail = A backup is one file with your games, collections, progress, settings, house rules and themes. It also takes them to another browser or computer. Restoring adds to what is here, and deletes nothing.
backup-make = Back up everything
backup-restore = Restore
trash = Recently deleted
trash-detail = Games, collections, house rules and themes stay here for 30 days.
trash-empty = Nothing has been deleted in the last 30 days.
trash-days = { $days ->
    [one] 1 day
   *[other] { $days } days
} left
trash-damaged-game = A damaged game of { $date }
trash-collection = Collection: { $name }
trash-theme = Theme: { $name }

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
key-undo = U, { $keyboard ->
    [apple] ⌘Z
   *[other] Ctrl+Z
}
key-redo = R, { $keyboard ->
    [apple] ⇧⌘Z
   *[other] Ctrl+Y
}
keys-hint = Hint: what would the computer play?
keys-pause = Pause or resume the clocks, or a game that you are watching
keys-turn = Flip the board
key-paste = { $keyboard ->
    [apple] ⌘V
   *[other] Ctrl+V
}
keys-paste = Open the moves, record or link on the clipboard
key-tab = Tab
keys-focus = Go from button to button
keys-learning = In lessons, puzzles and analysis
keys-next = Next step, puzzle, mistake or listed game
keys-help = Hint, “Show me” at a mistake, or the engine on and off
keys-pen = Draw: Enter for a circle, a typed move for an arrow

## Learning

learn = Learn
learn-lessons = From the first move to Copenhagen’s forts, a minute each. { $done } of { $all } done.
learn-rules = All of them on one page, with pictures.
learn-ladder = Eight to beat, and your results. { $done } beaten so far.
learn-puzzles = Find the win, or the only defence. { $done } of { $all } solved.
learn-daily-solved = Solved. There is a new one tomorrow.
learn-review = See where it turned, and what was better.
learn-analysis = Try out moves, with the engine’s advice.
learn-analysis-shut = First make the position in the editor playable.
learn-editor = Set up any position, under any rules.
learn-editor-kept = Go on with the position that you were setting up.
learn-editor-this = Take the position on the board into the editor.
room-leave = Back to the game
room-back = Back
room-side-game = A game on the side. Yours is waiting.
again = Start again
analyse = Analyse
lessons = Lessons
lesson-caption = Lesson { $number } of { $all } · { $side ->
    [attackers] You attack
   *[defenders] You defend
}
lesson-entry = { $title }{ $done ->
    [1] , done
   *[0] { "" }
}
lesson-right = Right.
lesson-go-on = Go on
lesson-next = Next lesson
lesson-play-these = Play by these rules
course-basics = Basics
course-copenhagen = Copenhagen
course-weak-king = Weak king
lesson-play = Play your first game

## Puzzles

puzzles = Puzzles
puzzle-title = Puzzle { $number }
puzzle-daily = Today’s puzzle
puzzle-task = { side } to move, and win { $moves ->
    [1] at once
   *[other] in { $moves } moves
}.
puzzle-task-hold = { side } to move. Only one move does not lose: find it.
puzzle-danger = { $side ->
    [attackers] The king is about to win.
   *[defenders] The king is in danger.
}
puzzle-grade = { $grade ->
    [medium] Medium
    [hard] Hard
    [fiendish] Fiendish
   *[easy] Easy
}
puzzle-motif = { $motif ->
    [tuichu] Tuichu
    [raichi-chain] Raichi chain
    [clearance] Clearance
    [sacrifice] Sacrifice
    [quiet-move] Quiet move
    [capture] Capture
    [king-capture] King hunt
    [ring] Ring
    [block] Block
    [fort] Fort
    [shieldwall] Shieldwall
   *[escape] Escape
}
puzzle-idea = { $motif ->
    [tuichu] Look for a way to open two roads at once.
    [raichi-chain] Keep threatening to escape, so that every reply is forced.
    [clearance] One of your own pieces is in the way.
    [sacrifice] It is worth giving up a piece.
    [quiet-move] The first move takes nothing and threatens nothing at once.
    [capture] Taking a piece is the key.
    [king-capture] The king can be caught.
    [ring] A ring can be closed.
    [block] You have to stop the king as you go.
    [fort] An edge fort can be built.
    [shieldwall] A row on the edge can be captured as a shieldwall.
   *[escape] The king has an open road.
}
puzzle-threat = The arrow shows the move that threatens you.
puzzle-shown = { $step ->
    [2] Move the piece in the circle.
   *[other] Follow the arrow.
}
puzzle-right = Right. { $moves ->
    [1] Now finish it.
   *[other] { $moves } moves to go.
}
puzzle-wrong = That does not win { $moves ->
    [1] at once
   *[other] in { $moves } moves
}. Try again.
puzzle-solved = { $clean ->
    [1] Solved!
   *[0] Solved, with a little help.
} The idea: { $motifs }.
puzzle-held = { $clean ->
    [1] That holds!
   *[0] That holds, with a little help.
} The threat: { $motifs }.
puzzle-wins = Find the win
puzzle-defences = Find the defence
puzzle-next = Next
puzzle-skip = Skip
puzzle-start = Next unsolved puzzle
puzzle-filter-button = Filter: { $rules }
puzzle-filters = Choose a rule set, and narrow them down by grade, side or idea:
puzzle-standing = { $solved } of { $all } solved. Your rating is { $rating }.
puzzle-entry-solved = { $number }, solved
puzzle-mark-alone = At the first try
puzzle-mark-helped = With help
puzzle-rating = Rating: { $rating } ({ $change }).
puzzle-streak = { $days ->
    [0] { "" }
    [1] { "" }
   *[other] { $days } days in a row.
}
puzzle-rules = { $side ->
    [attackers] He is making for { $goal ->
        [corner] a corner
       *[edge] the edge
    }.{" "}
   *[defenders] { "" }
}{ $captors ->
    [2] Two attackers can
   *[other] It takes four attackers to
} capture him.{ $forts ->
    [1] {" "}An edge fort also wins for the defenders.
   *[0] { "" }
}

## The review. $gravity is 0 for an inaccuracy, 1 for a mistake and 2 for a blunder.

review = Review
review-game = Review this game
review-running = Reviewing… { $number }%
review-cancel = Stop the review
review-graph = Graph of the winning chances
review-count = { $count } { $gravity ->
    [0] { $count ->
    [one] inaccuracy
   *[other] inaccuracies
}
    [1] { $count ->
    [one] mistake
   *[other] mistakes
}
   *[2] { $count ->
    [one] blunder
   *[other] blunders
}
}
review-slip = { $move } is { $gravity ->
    [0] an inaccuracy
    [1] a mistake
   *[2] a blunder
}
review-better = Better was { $move }.
review-next = Next mistake
review-again = Try again from here
review-show = Show me
review-go-back = Go back
review-close = Close the review
summary-turned = The game turned on move { $turn }, with { $who ->
    [you] your
    [attackers] the attackers’
   *[defenders] the defenders’
} { $move }.
summary-steady = No single move turned this game.
summary-best = { $who ->
    [you] Your
    [attackers] The attackers’
   *[defenders] The defenders’
} best find was { $move }, on move { $turn }.
summary-accuracy = The defenders played with { $defenders }% accuracy, and the attackers with { $attackers }%.
mistakes = Your mistakes
mistakes-learn = Learn from your mistakes
mistakes-leave = Back to the review
mistakes-caption = Mistake { $number } of { $all }
mistakes-task = In the game the { $side ->
    [attackers] attackers
   *[defenders] defenders
} played { $move } here. Find a better move.
mistakes-checking = Let me see…
mistakes-wrong = There is a better one. Try again.
mistakes-best = Yes, that is the move.
mistakes-good = Yes, that will do. The computer’s choice was { $move }.

## Reasons. $voice is "allowed" for what a move lets the opponent do, "missed" for what a better move would have done,
## and "hint" for what a hinted move does. $piece is "king", "guard" or "attacker".

why-open-road = That leaves the king an open road to { $squares }.
why-ends-escape = The king { $voice ->
    [missed] would escape
   *[other] escapes
} to { $squares }.
why-ends-capture = The king { $voice ->
    [missed] would be
   *[other] is
} captured on { $squares }.
why-ends-ring = The ring { $voice ->
    [missed] would close
   *[other] closes
} round the king on { $squares }.
why-ends-fort = The fort round { $squares } { $voice ->
    [missed] could
   *[other] can
} no longer be stopped.
why-wins = { $count ->
    [1] That wins at once.
   *[other] That wins by force in { $count } moves.
}
why-captures = { $voice ->
    [missed] That misses the chance to take
    [hint] That takes
   *[allowed] That loses
} the { $piece ->
    [attacker] attacker
   *[guard] guard
}{ $count ->
    [one] { "" }
   *[other] s
} on { $squares }.
why-opens = { $voice ->
    [missed] The king could have had
    [hint] That gives the king
   *[allowed] That lets the king open
} { $count ->
    [1] a road
    [2] two roads at once,
   *[other] { $count } roads at once,
} from { $from } to { $squares }.
why-blocks = { $voice ->
    [missed] That misses the chance to block
    [hint] That blocks
   *[allowed] That lets the attackers block
} the king’s way on { $squares }.
why-closes-gap = { $voice ->
    [missed] That leaves open
    [hint] That closes
   *[allowed] That lets the attackers close
} the gap in the ring on { $squares }.
why-passes-gap = { $voice ->
    [missed] That misses the chance to get
    [hint] That gets
   *[allowed] That lets
} { $piece ->
    [king] the king
   *[guard] a guard
} into the gap in the ring on { $squares }.
why-advances = { $voice ->
    [missed] The king could have come
    [hint] That brings the king
   *[allowed] That lets the king
} out to { $squares }, where he has more room.
why-saves = { $voice ->
    [hint] That saves
   *[other] That fails to save
} the { $piece ->
    [attacker] attacker
   *[guard] guard
} on { $squares }.
why-stops-threat = That stops a threat that would decide the game.
why-threatens = That threatens to take the { $piece ->
    [king] king
    [attacker] attacker
   *[guard] guard
} on { $squares }.
why-king-taken = That lets the attackers capture the king.
why-ring = That lets the attackers close the ring.
why-fort = That lets the defenders finish their fort.
why-repetition = That loses by repetition.
why-allows-win = { $count ->
    [1] That loses at once.
   *[other] That allows a forced win in { $count } moves.
}
why-misses-win = That misses { $count ->
    [1] an immediate win
   *[other] a forced win in { $count } moves
}.
why-unknown = That gives the { $side ->
    [attackers] defenders
   *[defenders] attackers
} better chances.

## The analysis board and the editor

analysis = Analysis
analysis-board = Analysis board
analysis-tab-lines = Lines
analysis-tab-explorer = Openings
analysis-tab-notes = Notes
analysis-moves = Moves
analysis-comment-hint = Comment on this move
analysis-more = More
analysis-pen = Draw arrows and circles
analysis-variation = Next variation
analysis-promote = Make this the main line
analysis-delete = Delete from this move
analysis-restore = Undo the deletion
analysis-engine = Show the engine’s best lines
analysis-engine-off = The engine is off.
analysis-share = Save or share
analysis-kept = An analysis that you change is kept under Games. The right mouse button draws at any time.
analysis-chances = The defenders’ chances: { $share }
analysis-chances-title = Winning chances
analysis-depth = Depth { $depth }
analysis-win-in = in { $moves }
analysis-line = { side } { $verdict }: { $moves }
play-from-here = Play from here
play-from-here-detail = Your game in progress waits until you come back.
play-from-here-confirm = Begin
editor = Position editor
editor-this = Edit this position
editor-attacker = Attacker
editor-guard = Guard
editor-king = King
editor-eraser = Eraser
editor-rules = Rules: { $rules }
editor-start = Start position
editor-clear = Clear
editor-ready = This position can be played.
editor-no-king = There is no king. Put one on the board.
editor-on-throne = Only the king may stand on the throne, { $square }.
editor-on-corner = Only the king may stand on the corner { $square }.
editor-in-camp = No defender may stand on { $square }, in a camp of the attackers.
editor-over = The game would already be over. { $how }
editor-help = { $pointer ->
    [touch] Tap
   *[mouse] Click
} a square to put the chosen piece there, and again to take it away. Drag a piece to move it, or off the board to remove it. { key-paste } pastes a position.

## Lessons. The files in assets/lessons name these.

lesson-moving = Moving
lesson-moving-1 = You lead the defenders: the king and his guards. Move the guard along the arrow. { $pointer ->
    [touch] Tap
   *[mouse] Click
} him and then the square, or drag him.
lesson-moving-1-done = Every piece moves like that: in a straight line, as far as it likes.
lesson-moving-2 = Bring the guard to the circle in two moves. No piece can jump, or move diagonally.
lesson-moving-3 = The sides take turns, one move each. Now go on to the circle.
lesson-moving-3-done = Two straight moves go round any corner.
lesson-moving-4 = Now you are the attackers, who hunt the king. They move in the same way. Bring one of them to the circle.
lesson-moving-4-done = That is all there is to moving. In a game the attackers begin.
lesson-capturing = Capturing
lesson-capturing-1 = You capture a piece by closing in on it from two opposite sides. Trap the attacker on c7 between your two guards.
lesson-capturing-1-done = Caught between two, he leaves the board.
lesson-capturing-2 = It works from above and below too, but never round a corner. Find the capture.
lesson-capturing-2-done = The three pieces stood in one line.
lesson-capturing-3 = The edge is no help: it always takes two of your pieces. Capture the attacker on a3.
lesson-capturing-3-done = Along the edge he is no safer than anywhere else.
lesson-capturing-4 = The attackers capture in the same way. Take a guard.
lesson-capturing-4-done = Whenever an enemy stands beside one of yours, look at the square behind him.
lesson-between = Safe between two
lesson-between-1 = Only the side that moves can capture. So you may step in between two enemies. Try it.
lesson-between-1-done = Nothing happens to him: he went there himself.
lesson-between-2 = You can even capture as you do it. Step in between two attackers, and take one of them.
lesson-between-2-done = Bold, and quite safe.
lesson-between-3 = This guard has stepped in between two of your attackers. Take him all the same, from the other direction.
lesson-between-3-done = What counts is that your move closes the trap.
lesson-several = Several at once
lesson-several-1 = One move captures in every direction at once. Take two attackers.
lesson-several-1-done = Each of the two had a guard behind him.
lesson-several-2 = There is more than one capture here. Find the one that takes most.
lesson-several-2-done = Look round before you take the first thing you see.
lesson-several-3 = Three at a stroke is the most there can be. Do it with the attackers.
lesson-several-3-done = Pieces that huddle round an empty square are in danger.
lesson-throne = The throne
lesson-throne-1 = The middle square is the throne. Only the king may stand on it. Bring him home.
lesson-throne-1-done = He may leave it and come back as he likes.
lesson-throne-2 = Any piece may pass over the empty throne. Cross it, and capture a guard.
lesson-throne-2-done = Passing is allowed, stopping is not.
lesson-throne-3 = In the classic rules the throne does not help to capture a soldier. Take the attacker who stands beside it.
lesson-throne-3-done = Two guards, as everywhere else.
lesson-fighter = The king fights
lesson-fighter-1 = The king captures just as his guards do. Take an attacker with him.
lesson-fighter-1-done = He is your best fighter, because he is so hard to catch.
lesson-fighter-2 = He can also be the one who waits. Trap the attacker against the king.
lesson-fighter-2-done = An attacker beside the king lives dangerously.
lesson-fighter-3 = Two attackers can never take the king. Walk him in among them, and capture.
lesson-fighter-3-done = Use him boldly.
lesson-escape = How to win
lesson-escape-1 = The defenders win as soon as the king reaches any square on the edge. Escape!
lesson-escape-1-done = That wins the game.
lesson-escape-2 = A clear line from the king to the edge is an open road. Find his.
lesson-escape-2-done = In a game, an arrow warns of every open road.
lesson-escape-3 = Here his own guard is in the way. Move the guard aside.
lesson-escape-4 = No attacker could block the road in time. Take it.
lesson-escape-4-done = Guards open doors, and the king walks through.
lesson-escape-5 = Now you attack. The attackers win by surrounding the king on all four sides. Fill the circle.
lesson-escape-5-done = Now you know how each side wins, and could play a game.
lesson-raichi = Raichi and tuichu
lesson-raichi-1 = One open road is called raichi, like check in chess. You are the attackers: block it, or lose.
lesson-raichi-1-done = One road can usually be blocked.
lesson-raichi-2 = Two open roads at once are tuichu. Now you defend: find the square that gives the king two.
lesson-raichi-3 = The attackers could block only one. Take the other.
lesson-raichi-3-done = Nearly every win of the defenders is a tuichu.
lesson-raichi-4 = The same position, but you attack. The king threatens tuichu on e7. Stop it before it happens.
lesson-raichi-4-done = Watch every empty line that the king can reach.
lesson-hunt = Taking the king
lesson-hunt-1 = The attackers win by surrounding the king on all four sides. Close the trap.
lesson-hunt-1-done = Four attackers, and the game is yours.
lesson-hunt-2 = The throne does not protect him. Take him there.
lesson-hunt-2-done = On the throne it takes four, too.
lesson-hunt-3 = Right beside the throne three are enough, because the throne is the fourth side.
lesson-hunt-3-done = Those four squares are the most dangerous for a king.
lesson-hunt-4 = Now you defend. Three attackers stand round the king, and a fourth is on his way. Save him.
lesson-hunt-4-done = With three round him, always look for the fourth.
lesson-ring = The ring
lesson-ring-1 = The attackers also win by closing a ring round the king. Pieces that touch at a corner make a wall. Close the gap.
lesson-ring-1-done = He can never get out, so the game is over.
lesson-ring-2 = A ring may be as wide as you like, and a guard outside it does not save the king. Find the gap.
lesson-ring-2-done = Most wins of the attackers are rings.
lesson-ring-3 = Now you defend, one move earlier. Keep the ring from closing.
lesson-ring-3-done = A guard in the gap holds the door open.
lesson-defending = A plan for the defenders
lesson-defending-1 = Be quick, before the ring closes. At the start the king cannot move at all, so first open a door: move away one of the guards beside him.
lesson-defending-1-done = Do this in your first moves.
lesson-defending-2 = Then bring the king out. On the throne he threatens nothing.
lesson-defending-2-done = From here he has a whole rank to run along.
lesson-defending-3 = A raichi forces the reply, so use it to pull a watchman away. Make a threat that only the attacker on g7 can block.
lesson-defending-4 = He has had to leave his rank. Now make tuichu.
lesson-defending-5 = And escape.
lesson-defending-5-done = Open a door, come out, and threaten until there are two roads.
lesson-attacking = A plan for the attackers
lesson-attacking-1 = Attacking is the harder job. Do not chase the king: build a wall across each corner. Begin on one of the circles.
lesson-attacking-1-done = Each of these squares closes a line and begins a wall.
lesson-attacking-2 = You could capture a guard here. But before every move, ask where the king can go. Play what is needed.
lesson-attacking-2-done = Roads come first, and captures second.
lesson-attacking-3 = Then join the walls, and draw them in. Finish the job.
lesson-attacking-3-done = You know all that you need. Time for a game!
lesson-corners = To the corners
lesson-corners-1 = Under Copenhagen rules the king has to reach a corner. The edge is not enough. First bring him to the circle.
lesson-corners-2 = He is on the edge, and the game goes on. Now he has an open road to a corner. Take it.
lesson-corners-2-done = Any of the four corners wins the game.
lesson-corners-3 = Now you attack, and the king has an open road. Only he may stop in a corner, so block him on the way there.
lesson-corners-3-done = When the king is on the edge, look both ways along it.
lesson-corners-4 = Now you defend. On an empty edge the king has two roads, one to each corner. Bring him to such an edge.
lesson-corners-5 = The attackers could block only one road. Take the other.
lesson-corners-5-done = Always look for an edge that the attackers have left empty.
lesson-hostile = Corners and throne
lesson-hostile-1 = The corners are hostile: a guard or an attacker can be captured against one. Trap the attacker on b1 against the corner.
lesson-hostile-1-done = The corner did the work of a second guard.
lesson-hostile-2 = Under these rules the empty throne is hostile too. Now you attack: capture a guard against it.
lesson-hostile-2-done = The corners and the empty throne help both sides.
lesson-hostile-3 = The king has an open road to a1. Block it on a square where he cannot capture your attacker against the corner.
lesson-hostile-3-done = On b1 the king would have captured him by moving to c1.
lesson-hostile-4 = Now you defend. Take two attackers with one move, with the help of a hostile square.
lesson-hostile-4-done = One had the corner behind him, and the other a guard.
lesson-edge = The king on the edge
lesson-edge-1 = The attackers are one move from capturing the king. On the edge they cannot get round all four sides of him. Save him.
lesson-edge-2 = Three attackers cannot capture him here, but he cannot move either. Free him: trap one of them between a guard and the king.
lesson-edge-2-done = The king is safe on the edge, and he still helps to capture.
lesson-edge-3 = When the king stands right beside a corner, there is no square left on which to block him. Bring him to such a place.
lesson-edge-4 = The attackers can neither block him nor capture him. Step into the corner.
lesson-edge-4-done = Right beside a corner, one road is enough.
lesson-shieldwall = Capturing a whole row
lesson-shieldwall-1 = Two guards stand in a row on the edge, each with an attacker in front. That is a shieldwall. Close its open end to take both.
lesson-shieldwall-1-done = With both ends closed, the whole row is captured.
lesson-shieldwall-2 = The defenders can do it too, and a corner may close one end of the row. Take two attackers.
lesson-shieldwall-2-done = The corner closed one end, and your guard the other.
lesson-shieldwall-3 = Now you attack, and the king himself stands in the row. Close it all the same.
lesson-shieldwall-3-done = The guards are captured, but the king survives.
lesson-shieldwall-4 = Now you defend. There are two rows of attackers on the edge, but only one is a shieldwall. Capture it.
lesson-shieldwall-4-done = In the other row, the attacker on f1 has no guard in front of him.
lesson-fort = Building a fort
lesson-fort-1 = The defenders also win with an edge fort: the king on the edge, with room to move, behind an unbreakable wall of guards. Close the wall.
lesson-fort-1-done = No attacker can ever get in, so you have won.
lesson-fort-2 = This wall is closed, but the king cannot move, so it is no fort yet. Make room for him without opening the wall.
lesson-fort-2-done = One empty square is room enough.
lesson-fort-3 = A wall counts only if none of its guards can ever be captured. Here one of them could be. Make him safe.
lesson-fort-3-done = Now no guard of the wall can be caught between two attackers.
lesson-fort-4 = One guard is missing from this fort. Find the gap, and fill it.
lesson-fort-4-done = When the corners are blocked, a fort can still win the game.
lesson-siege = Stopping a fort
lesson-siege-1 = Now you attack. A guard on the circle would finish the fort. Get there first, or block his way.
lesson-siege-1-done = When guards gather round the king on the edge, look for the last gap.
lesson-siege-2 = This wall is closed, but one of its guards can still be captured. Take him before he steps back to safety.
lesson-siege-2-done = One capture, and the wall is open.
lesson-siege-3 = This fort lacks only room for the king to move. One guard could step aside to make room. Stop him.
lesson-siege-3-done = As long as the king cannot move, it is no fort.
lesson-sealing = Sealing the corners
lesson-sealing-1 = Three attackers in a diagonal line seal off a corner. Begin with the middle one: bring an attacker to the circle.
lesson-sealing-2 = The second belongs on the edge, diagonally next to the first. Fill the circle.
lesson-sealing-3 = One square of the line is still empty. Find it, and seal the corner.
lesson-sealing-3-done = No defender can get behind these three, so they cannot be captured.
lesson-sealing-4 = Two corners each need one more attacker. Seal the one that the king is about to reach.
lesson-sealing-4-done = Seal the corner nearest to the king first.
lesson-encircling = A ring round them all
lesson-encircling-1 = Under Copenhagen rules a ring wins only if it holds the king and all his guards. Here they are all inside. Close the gap.
lesson-encircling-1-done = No defender can reach the edge, so the game is over.
lesson-encircling-2 = This ring is closed, but one guard is outside it. Capture him without opening the ring.
lesson-encircling-2-done = Now every defender who is left is inside the ring.
lesson-encircling-3 = Now you defend. The attackers are one move from closing the ring round all your pieces. Do not let them.
lesson-encircling-3-done = One guard in the gap or outside the ring keeps the game going.
lesson-encircling-4 = You attack again. This ring is wide, and has just one gap. Follow it all the way round, and close it.
lesson-encircling-4-done = Seal the corners first, and then join the walls into a ring.
lesson-repetition = To and fro
lesson-repetition-1 = If a position comes up for the third time, the defenders lose. The king is stepping to and fro to get past you. Block him.
lesson-repetition-2 = He has stepped aside again, and threatens to reach d1. Follow him.
lesson-repetition-3 = He is back on c4. Block him once more, and the position is there for the third time.
lesson-repetition-3-done = The attackers may repeat. It is the defenders who must find something new.
lesson-repetition-4 = Now you defend. One more king move to d4 would lose by repetition. Get rid of the attacker who keeps blocking him.
lesson-repetition-4-done = After a capture, no earlier position can come back.
lesson-weak-king = Two take the king
lesson-weak-king-1 = In Saami Tablut the king is weak: away from the throne, two attackers on opposite sides capture him. Close the trap.
lesson-weak-king-1-done = Out here he is captured just like a guard.
lesson-weak-king-2 = On the throne it still takes four attackers, and right beside it three. Capture the king.
lesson-weak-king-2-done = Three attackers, and the throne is the fourth side.
lesson-weak-king-3 = The king has stepped in between two attackers, and that is safe. Capture him all the same, from the other direction.
lesson-weak-king-3-done = As with a guard, it is your move that has to close the trap.
lesson-wary-king = Guarding a weak king
lesson-wary-king-1 = Now you defend the weak king. One attacker stands beside him, and a second can reach the opposite side. Save him.
lesson-wary-king-1-done = With one attacker beside him, always look for the second.
lesson-wary-king-2 = In Saami Tablut the empty throne is hostile: a guard or an attacker can be captured against it. Take an attacker that way.
lesson-wary-king-2-done = Take care: the throne helps the attackers in the same way.
lesson-wary-king-3 = Two open roads are no use if the king is captured first. Find the square that gives him two and keeps him safe.
lesson-wary-king-4 = The attackers could not capture him, and have blocked only one road. Take the other.
lesson-wary-king-4-done = Before every king move, ask whether he can be captured there.
lesson-brandubh = Playing Brandubh
lesson-brandubh-1 = Brandubh is the small Irish game. Once the king has left the throne, two attackers capture him, even right beside it. Close the trap.
lesson-brandubh-1-done = Only on the throne itself does it take four.
lesson-brandubh-2 = Here the king has to reach a corner, and he is one step away. But a corner counts as one of the two attackers. Capture him.
lesson-brandubh-2-done = Beside a corner, one attacker is enough.
lesson-brandubh-3 = Now you defend. Give the king open roads to two corners, on a square where he cannot be captured.
lesson-brandubh-4 = One road is blocked. Take the other, all the way to the corner.
lesson-brandubh-4-done = Run past the square beside the corner, and do not stop on it.
wrong-way = From there the guard cannot reach the circle in one more move.
wrong-capture = That takes nothing. The enemy has to stand right between two of yours.
wrong-corner = That takes nothing. Your two pieces have to be on opposite sides.
wrong-edge = That takes nothing. Get a guard opposite the one on a4.
wrong-more = There is more to be had. Look for a square with several enemies round it.
wrong-throne = That takes nothing. The throne is no partner, so use the guard on d6.
wrong-escape = The king is not on the edge yet.
wrong-clear = Move the guard on g5 off the king’s rank.
wrong-block = The king still gets away.
wrong-tuichu = That does not open two roads. Look for a line that is empty both ways.
wrong-king = The king still has a free side.
wrong-save = That does not save him.
wrong-gap = There is still a way out, step by step.
wrong-door = The king is still walled in. Move one of the four guards beside him.
wrong-out = Move the king himself.
wrong-lure = That does not make him leave his rank. Threaten along the one below it.
wrong-circle = That is not the circle. Try again.
wrong-king-circle = Move the king himself to the circle.
wrong-not-home = The king is not in a corner yet.
wrong-empty-edge = That does not open two roads. Bring the king to an edge with nobody on it.
wrong-hostile = That takes nothing. Trap an enemy against a corner or the empty throne.
wrong-short-road = Look for a square on the edge, right beside a corner, that the king can reach.
wrong-shieldwall = Close the open end of a row in which every enemy has one of yours in front.
wrong-fort = The wall round the king still has a gap.
wrong-room = The king needs an empty square beside him, and the wall has to stay closed.
wrong-weak-wall = The wall can still be broken. Its weak point is the guard on f9.
wrong-fort-stands = The defenders can still finish their fort.
wrong-seal = The corner is still open. Continue the line from a3 through b2.
wrong-seal-first = The king is heading for k11. Fill the gap between i11 and k9.
wrong-outside = The guard on c9 has to go, and every attacker in the ring has to stay.
wrong-shuttle = Keep the same attacker in the king’s way, two squares below him.
wrong-repeat = That does not get the king any further. Capture the attacker on c2.
wrong-two = The king has to stand right between two attackers, on opposite sides.
wrong-two-anew = Your move has to close the trap. Get an attacker opposite the one on g4.
wrong-hostile-throne = That takes nothing. Trap the attacker on e4 against the empty throne.
wrong-against-corner = Trap the king between an attacker and the corner beside him.

## The rules page

rules-title = How to play
rules-in-force = The rules of this game: { $rules }
ruling-finer-point = In detail
ruling = Our ruling
diagram = Diagram: { $title }
rules-aim-title = Two sides, two aims
rules-aim = The king has { $guards ->
    [0] no guards
    [one] one guard
   *[other] { $guards } guards
}. These defenders win if he reaches { $goal ->
    [corner] a corner
   *[edge] any square on the edge
} of the board. { $attackers ->
    [one] One attacker lies in wait. The attackers
   *[other] { $attackers } attackers lie in wait, and
} win if they { $ring ->
    [off] capture
   *[other] capture or encircle
} him. The sides take turns, one move each.
ruling-start = The { $side ->
    [attackers] attackers
   *[defenders] defenders
} move first.
ruling-why = The old account of the game leaves points like this open, so we mark our decisions as rulings.
rules-corners = Only the king may stop on a marked corner.
rules-moving-title = Moving
rules-moving = Every piece, the king too, slides along a row or a column over any number of empty squares. Nothing moves diagonally, and nothing jumps.
rules-throne-title = The throne
rules-throne = The marked square in the middle is the throne. Nobody but the king may stand on it.
rules-throne-crossed = The others may pass over it while it is empty.
rules-throne-closed-to-attackers = Guards may pass over it while it is empty, but attackers may not.
rules-throne-closed-to-guards = Attackers may pass over it while it is empty, but guards may not.
rules-throne-blocks = The others may not even pass over it.
ruling-throne-left = Once the king has left the throne, he may not return.
ruling-throne-shut = Nor may he pass over it.
rules-camps-title = The camps
rules-camps = The tinted squares are the attackers’ camps. An attacker may move within his camp and out of it. From outside nobody may enter or cross a camp, so the king cannot escape there.
ruling-throne = The king may return to the throne.
rules-capture-title = Capturing
rules-capture = Move so that an enemy piece stands between two of yours, on opposite sides, and it is taken. One move can take several pieces.
rules-armed = The king captures like any guard, whether he moves or waits.
rules-unarmed = The king is unarmed: he takes no part in a capture.
rules-hostile-title = Hostile squares
rules-hostile-throne = A guard or an attacker can be captured against the empty throne, as if an enemy stood there.
rules-hostile-to-guards = A guard can be captured against the empty throne, as if an enemy stood there.
rules-hostile-to-attackers = An attacker can be captured against the empty throne, as if an enemy stood there.
rules-hostile-held = A guard can be captured against the throne even while the king is on it.
rules-hostile-besieged = When the king is on the throne with attackers on three sides, the guard on the fourth can be captured against him.
rules-hostile-corners = An empty corner counts as an enemy of a guard or an attacker beside it.
rules-hostile-edge = A guard or an attacker can be captured against the edge of the board.
rules-hostile-camps = A camp square, empty or not, counts as an enemy of guards and of attackers.
ruling-shelters = The innermost square of a camp is never hostile to attackers.
rules-shieldwall-title = The shieldwall
rules-shieldwall = Two or more pieces in a row along the edge are all taken at once if each has an enemy in front of it, and a move closes the row at one end while the other is already closed.
ruling-shieldwall-corner = A corner may close one end.
ruling-shieldwall-king = A king in the row survives.
ruling-capture = Only pieces capture a guard or an attacker. The empty throne, the edge and the corners do not help.
rules-safe-title = Moving in between is safe
rules-safe = A piece may move in between two enemies and come to no harm. It is taken only when an enemy’s move closes the trap.
rules-safe-not-king = The king is the exception.
rules-escape-title = The king escapes
rules-escape = The defenders win the moment that the king stands on { $goal ->
    [corner] a corner
   *[edge] any edge square
}. One open road there is called “raichi”, and the attackers must block it. Two are called “tuichu”: one move cannot block both.
rules-fort-title = The edge fort
rules-fort = The defenders also win if the king stands on the edge with room to move, behind a wall of guards that the attackers could never break.
rules-king-title = Capturing the king
rules-king = { $captors ->
    [2] Two attackers on opposite sides capture the king, as they would a guard.
   *[other] Two attackers are not enough for the king. It takes four, one on each side.
}
rules-king-enthroned = On the throne it takes { $enthroned ->
    [2] only two
   *[other] four
}.
rules-king-against-throne = The empty throne counts as one of them.
rules-king-against-edge = The edge counts as one of them.
rules-king-against-corner = A corner counts as one of them.
rules-king-against-camp = A camp square counts as one of them.
rules-king-not-against-throne = The throne does not count against him.
rules-king-not-against-corner = A corner does not count against him.
rules-king-not-against-edge = The edge does not count against him.
rules-king-not-against-camp = A camp does not count against him.
rules-king-safe-on-edge = On the edge he cannot be captured.
ruling-king = The attacker who has just moved must be one of those round him.
ruling-king-passive = He is captured after any move of the attackers that leaves him surrounded, even if he stepped in himself.
ruling-king-stays = A captured king stays on the board.
rules-beside-title = Beside the throne
rules-beside = When the king stands directly beside the throne, { $beside ->
    [2] two attackers on opposite sides capture him.
    [3] three attackers capture him, one on each other side.
   *[other] he cannot be captured.
}
rules-ring-title = Encircling the king
rules-ring = The attackers also win by closing a ring round the king{ $ring ->
    [all] {" "}and all of his guards
   *[king] , alone or with some of his guards
}, so that he cannot get away. Attackers who touch at the corners make a closed wall.
ruling-ring = After an attackers’ move, take all the squares that are joined to the king’s by rows and columns without crossing an attacker. He has lost if none of them is on the edge, or if none is empty. Guards outside do not save him.
ruling-ring-all = After an attackers’ move, take all the squares that are joined to any defender’s by rows and columns without crossing an attacker. The defenders have lost if none of them is on the edge.
rules-other-title = Other endings
rules-other = A player may resign, and both may agree to a draw.
ruling-no-moves = A side with no legal move loses.
ruling-no-moves-draw = If a side has no legal move, the game is a draw.
ruling-repetition = When a position has come up { $count } times with the same side to move, { $repetition ->
    [defenders] the defenders lose.
    [loses] the side that brought it back loses.
    [wins] the side that brought it back wins.
   *[draw] the game is a draw.
}
ruling-repetition-off = A position may come up any number of times.
ruling-order = If one move does several things, captures come first, and then in this order: { $order }.
ruling-order-escape = escape
ruling-order-capture = the king’s capture
ruling-order-fort = the edge fort
ruling-order-ring = encirclement
ruling-order-no-moves = no legal move
ruling-order-repetition = repetition
rules-fair-title = Play two games
rules-fair = For a fair contest, play a match: two games with the sides swapped. At one win each, the win in fewer moves takes it.
rules-lopsided = These rules favour the defenders.
rules-history-title = Where the game comes from
rules-history = The Vikings played hnefatafl, and took it with them to Britain, Ireland and Iceland. Chess later pushed it aside, and no complete rules survive from that time. But the Sámi of Lapland kept one form of it, Tablut, and in 1732 the botanist Carl Linnaeus described it in his travel diary. All of today’s rule sets are reconstructions, and most begin from his notes.
rules-history-sources = Sources: Eddie Duggan, “A Game on the Edge”, Board Game Studies Journal 15 (2021); Wikipedia, “Tafl games”; and Linnaeus’s text with four translations at aagenielsen.dk.
print = Print and play (PDF)
print-board = Print this page at its actual size, and glue it onto card. The pieces are on the next page.
print-pieces-title = The pieces
print-pieces = Glue this page onto card, and cut along the lines. There is one spare piece for each side.
print-start = How to set them up

## When something goes wrong

notice-set-aside = A saved file could not be read, so Tablut has started without it. It is kept as { $kept }.
notice-mended = Some values in a saved file could not be read, so Tablut uses the usual ones for them. The file as it was is kept as { $kept }.
notice-left-alone = A saved file could not be read. It is left as it is, and nothing will be saved in its place.
notice-theme-kept = This theme has a fault. The last good one stays until it is mended.
notice-theme-fell-back = Your theme has a fault, so Tablut has started with Oak.
notice-theme-offline = This theme has not been downloaded yet. Choose it again when you are online.
notice-computer-failed = The computer has stopped thinking. Your game is kept. Press Resume to try again, or else start Tablut afresh.
notice-cannot-read = That could not be opened. Your game is as it was.
notice-cannot-export = The file could not be saved.
notice-no-file-dialog = This system shows no file dialog. Install zenity or xdg-desktop-portal. Meanwhile you can copy and paste a link.{ $drops ->
    [0] { "" }
   *[1] {" "}You can also drop a file on the window.
}
notice-no-clipboard = The browser did not let Tablut use the clipboard. To paste, press Ctrl+V or ⌘V. To hand on a game, save it as a file.
notice-language = A language could not be loaded in full.
notice-cannot-copy = The theme could not be copied.
notice-cannot-save = Tablut cannot save in { $folder }. You can play on, and it keeps trying. What is not saved when you quit will be gone.
notice-cannot-store = Tablut cannot save in this browser. You can play on, and it keeps trying. What is not saved when you leave the page will be gone.
notice-cannot-open = That could not be opened as a theme.
notice-cannot-keep-theme = The change to your themes could not be saved.
notice-may-be-evicted = This browser may clear your games if you stay away for a week or more. A backup keeps them safe.
notice-collected = { $name } is now in the library, under Games.
notice-games-added = { $count } games were opened. All of them are under Games, and the last is on the board.
notice-restored = The backup is restored, with its progress and settings. New here: { $games ->
    [one] 1 game
   *[other] { $games } games
}, { $collections ->
    [0] { "" }
    [one] 1 collection,{ " " }
   *[other] { $collections } collections,{ " " }
}{ $rules ->
    [one] 1 set
   *[other] { $rules } sets
} of house rules and { $themes ->
    [one] 1 theme
   *[other] { $themes } themes
}.
notice-left-out = This was left out:
notice-more = … and { $count } more
missing-display = Tablut found no display to open its window on. Start it from a desktop session, where DISPLAY or WAYLAND_DISPLAY names a running display.
missing-adapter = Tablut found no graphics adapter. It needs a driver for Vulkan, Metal, DirectX 12 or OpenGL 3.3. On Debian and Ubuntu, install mesa-vulkan-drivers.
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
file-written = Written to { $folder }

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
cause-bad-line = “{ $text }” cannot be used ({ $detail })
cause-not-a-backup = this is neither a backup of Tablut’s nor a theme: there is no backup.toml in it, and no theme.toml
cause-exists = this file is there already; name a new one
cause-no-room = this collection is too large to fit in the backup
cause-games-missing = the file ends before its last game
cause-cut-short = the file ends too soon, or a bracket is not closed
cause-damaged = the file is damaged
cause-version = the format has version { $version }, which this release cannot read
cause-unknown-table = there is no table [{ $table }]{ $near ->
    [yes] ; did you mean [{ $nearest }]?
   *[no] { "" }
}
cause-unknown-key = there is no key { $key }{ $near ->
    [yes] ; did you mean { $nearest }?
   *[no] { "" }
}
cause-unknown-theme = there is no theme “{ $name }”{ $near ->
    [yes] ; did you mean { $nearest }?
   *[no] { "" }
}
cause-unknown-colour = the theme has no colour --{ $name }{ $near ->
    [yes] ; did you mean --{ $nearest }?
   *[no] { "" }
}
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
cause-not-a-picture = this is neither an SVG, a PNG nor a JPEG picture
cause-not-a-sound = this is neither an Ogg Vorbis nor a WAV sound
cause-not-a-font = this is neither a TrueType nor an OpenType font
cause-svg-text = text in an SVG is not drawn; convert it to paths and save again (in Inkscape: Path, Object to Path; in Illustrator: Type, Create Outlines)
cause-svg-link = an SVG may link or embed only PNG and JPEG pictures
cause-svg-effect = a filter or a pattern in the drawing is beyond the limits
cause-not-a-move = “{ $text }” is not a move
cause-illegal-move = ply { $ply }: { $move } cannot be played there
cause-unfit-move = ply { $ply }: { $move } cannot be played there; the text states no rules, so Classic was assumed, and no other rule set fits
cause-mistyped-move = ply { $ply }: “{ $text }” is not a move
cause-foreign-rules = Tablut does not play these rules ({ $detail })
cause-contradiction = these rules cannot be played ({ $detail })
cause-broken-link = the link is cut short or damaged
cause-bad-tag = the tag { $tag } cannot be “{ $text }”
cause-empty = there is nothing in it
cause-no-level = “{ $text }” is no level: they go from 1 to 8
cause-no-moves = there is text, but no move
cause-unclosed = this { $bracket } is never closed
cause-not-a-result = “{ $text }” is not a result; write Black, White, Draw or Ongoing
cause-not-one-game = the file holds { $count } games, not one
cause-unplayable = this game cannot be played ({ $detail })
cause-too-many-moves = the game is longer than the limit of { $limit } moves of each side
cause-no-such-ply = there is no ply { $ply }: the game has { $all }
cause-picture-kind = the name must end in .png, .svg or .gif
web-reader-switch = Screen reader mode
web-reader-hint = To play with a screen reader, press Escape, then Shift and Tab, and choose “Screen reader mode”.
