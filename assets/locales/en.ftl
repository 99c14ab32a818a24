# English. Keep to ASCII, which the ascii theme relies on.

## Boards

title = Minesweeper
level-beginner = Beginner
level-beginner-8x8 = Beginner 8x8
level-intermediate = Intermediate
level-expert = Expert
level-evil = Evil
board-daily = Daily { $board }
board-dated = { $board } { $date }
board-of-club = Club { $date }, { $board }
board-no-guess = { $board } no-guess
board-logic = { $board }, { $logic } logic
board-guesses = { $board }, { $guesses }
board-safe-start = { $board }, first click only safe
board-imported = { $board }, imported
board-of-player = { $board }, { $player }
board-shape = { $board } { $shape }
place = row { $row } column { $col }
list-separator = { ", " }
name-separator = { ", " }
list-and = { $others } and { $last }
sentence-separator = { " " }
focus-score = { $name } { $figure }
focus-usual = usual { $figure }
focus-usual-so-far = usual so far { $figure }
focus-last-drill = last drill { $figure }
focus-did-not-come-up = { $name }: it did not come up.
focus-false-start = Focus: a false start does not count.
focus-note = Focus: { $score }
focus-note-shrunk = Focus: { $score } Down { $share } since you began.
focus-since = Your focus since { $date }: { $name }.
focus-replaced = A board has one focus, so this takes the place of { $name }.
focus-before = It was { $before }.
focus-before-and-since =
    It was { $before }, and is { $since } over { $count } ranked { $basis ->
        [wins] { $count ->
            [one] win
           *[other] wins
        }
       *[games] { $count ->
            [one] game
           *[other] games
        }
    } since.
focus-too-few =
    Whether it has shrunk takes at least { $count } more { $basis ->
        [wins] { $count ->
            [one] win
           *[other] wins
        }
       *[games] { $count ->
            [one] game
           *[other] games
        }
    } to tell; drills do not count.
focus-cannot-tell = The coach cannot yet tell that from chance: a halved fault usually shows within 30 wins, and a smaller gain later.
focus-shrunk = It has shrunk by { $share }, which is more than chance.
focus-not-shrunk = It has not shrunk.
focus-drills = Your drills: { $scores }.
focus-offer = Press { $focus } to make this your focus, and each game will say how it went.
focus-drill = Press { $drill } to drill it on fresh boards. { $task }
focus-not-yours = These games are not yours. To claim them, press { $history } and then { $claim }.
focus-how = To work on the first: minesweeper progress --focus { $options }
focus-no-board = there is no game of yours to set a focus on; `minesweeper players --mine NAME` claims imported ones
sitting-title = Sitting of { $began }: { $board }
sitting-empty = A sitting is your games since the last break of an hour. There are none yet: play one, or import your own with --mine.
sitting-none-so-early = You have not had so many sittings.
sitting-moments = Most worth a look
sitting-feats = Bests and near misses
sitting-all-games = Games, without false starts
sitting-lost-at = lost at { $solved } of the 3BV
sitting-games =
    { $count ->
        [one] This sitting: 1 game, { $wins } won
       *[other] This sitting: { $count } games, { $wins } won
    }
sitting-false-starts =
    { $count ->
        [one] 1 false start
       *[other] { $count } false starts
    }
sitting-new-best = a new best on { $board }, { $time }
sitting-best = fastest on { $board } { $time }
sitting-best-pace = best pace on { $board } { $time }
sitting-mean-win = A win took { $own }, against your usual { $usual }.
sitting-more = More: minesweeper sitting
sitting-how-to-look = To see one: minesweeper review NUMBER. The sitting before: minesweeper sitting --back 1
sitting-move = { $what }, move { $step }
moment-slow = a slow "{ $technique }"
moment-detour = a detour
moment-wasted = wasted clicks
moment-pause = a long pause
moment-guess = a needless guess
moment-blunder = a proved mine
feat-new-best = a new best
feat-fastest = the fastest win
feat-near-best = close to your best
feat-record-pace = record pace to { $solved }
arrival = #{ $number } { $board }, { $result }, { $time }.
arrival-false-start = a false start
arrival-budget = { $game } Seconds: { $parts }
arrival-best = { $game } A new best!
arrival-figures = { $game } { $speed } 3BV/s, efficiency { $efficiency }.
arrival-not-yours = If you are { $player }, claim the name: minesweeper players --mine NAME
arrival-many =
    { $count ->
        [one] 1 new replay has come in.
       *[other] { $count } new replays have come in.
    }
arrival-see-sitting = Press { $key } for the sitting.
watch-begun = Watching for new replays. Ctrl-C stops.
watch-failed = The replay folders cannot be followed: { $cause }
watch-missing = The replay folder { $path } is not there. It is followed once it is.
watch-unwatched = The replay folder { $path } cannot be watched, so it is looked through now and then: { $cause }
watch-not-stored = New replays wait, and are tried again: { $cause }
watch-no-folders = name a folder to watch, or set replay_folders in the config
import-offer-rule = In these games the first click is only safe, where here it opens an area. The coach uses both, but their records stay apart. To play by the same rule here, import again with --match-rule.
import-rule-matched = The first click is now only safe here too, so you play against these records.
finding-over-time = Over time: { $name }
clause-separator = {"; "}
sentence = { $text }.
error-size = A board must be from 1x1 to 4096x4096.
error-mines =
    A { $size } board takes from 0 to { $most } { $most ->
        [one] mine
       *[other] mines
    }.
error-no-guess-size = No-guess boards go up to 256x256.
error-no-guess-density = Found no no-guess board this dense. Try fewer mines, or a classic board.
error-no-logic = Found no board of that logic with this size and mine count. Try another logic, or one of the levels.
error-odd-count = On two rows or columns an odd mine is always a coin toss. Try an even count.
error-guesses-size = Fair and strict guesses go up to 256x256.
error-shape-size = A { $shape } board must be from { $least }x{ $least } to 256x256.

## Playing

mode-open = dig
mode-flag = flag
practice = Practice
paused = Paused
paused-help = Press a key or click to go on.
dealing = Dealing...
welcome = Open any cell: the first is always safe. New to this? Press { $key } for lessons.
welcome-wide =
    Click any cell, or go to one with the arrow keys and press { $open }.
    The first is always safe. New to this? Press { $key } for lessons.
first-cell = Open any cell: the first is always safe.
other-first-click =
    { $wins ->
        [one] Your win here was
       *[other] Your { $wins } wins here were
    } under the other rule for the first click, which has records of its own. To play that way, press { $key } and change First click.
start-first = This board begins at the marked cell.
undo-restart = Restarted by mistake? { $key } brings the last game back.
view = Rows { $rows } of { $height }, columns { $cols } of { $width }
preview-part = Part of the { $size } board
nothing-to-undo = There is nothing to undo.
after-the-game = That is for when the game is over.
aid-after-game = The game is over. { $key } reviews it, with the odds at every move.
confirm-aid = With help this is practice: no best time, and any streak ends. Press again.
confirm-aid-on-daily = With help, today's board does not count as solved. Press again to go on.
confirm-look = That game is still open. If you see its mines it sets no record, and it ends your streak. Press again to accept.
made-aided = That shows the mines of a ranked game that was still open. It now counts as aided: it sets no record, and ends the streak.
corrected-overtaken = This game has gone on in another window, so here it is practice.
corrected-practice = Another window had the first try at this board, so this game is practice.
corrected-aided = The mines of this board were shown elsewhere, so this game now counts as aided.
autoplaying = The solver is playing. Any key takes over.
from-next-game = This takes effect from the next game.
ruled-safe = That guess was forced, so it was made safe. Saved guesses: { $count }.
ruled-mine = Strict rules make every needless guess a mine.
ruled-luck = That position was too tangled to judge, so the guess was left to luck.
daily-solved =
    Today's board is solved, in { $time }. Streak: { $days } { $days ->
        [one] day
       *[other] days
    }.
daily-waiting =
    Today's board, the same for everybody. Your streak: { $days } { $days ->
        [one] day
       *[other] days
    }.
daily-streak =
    Daily streak: { $days } { $days ->
        [one] day
       *[other] days
    }.
daily-puzzle = Daily puzzle
daily-puzzle-tomorrow = Tomorrow brings another. They get harder from Monday to Sunday.

## Results

result-won = Cleared!
result-lost = Boom!
result-unfinished = Unfinished.
result-figures = Time { $time }, 3BV { $bbbv }, { $speed } 3BV/s, efficiency { $efficiency }.
result-figures-instant = Time { $time }, 3BV { $bbbv }, efficiency { $efficiency }.
result-plain = You opened { $opened } of { $cells } safe cells in { $time } s.
won-plain = You opened every safe cell in { $time } s.
won-first = You opened every safe cell in { $time } s. That is your time to beat.
won-best = You opened every safe cell in { $time } s, your best time yet!
lost-by-wrong-flag = A flag was in the wrong place, so a mine was opened.
lost-by-blunder = That was a mine, and the numbers could have told you.
lost-by-guess = That was a mine. You did not have to guess: the ticked cell was safe.
lost-by-luck = Bad luck: the numbers could not tell, so you had to guess.
next-another-kind = Ready for more? { $key } opens the menu, with larger boards and riddles.
next-without-help = A win without help sets a best time. Press { $key } for a new game.
next-why = Press { $key } to see why.
next-again = Press { $key } to play again.
record-first = *** Your first win here, and a time to beat! ***
record-time = *** New record: your best time! ***
record-speed = *** New record: your best 3BV/s! ***
record-both = *** New records: your best time and your best 3BV/s! ***
record-seen-early = This board was in your history before, so the win counts but the time does not.
record-low-bbbv = The win counts, but a time is a record only from a 3BV of { $least }.
record-quick-flags = { $record } Games with quick flags have bests of their own.
share =
    Minesweeper, { $board }: { $result } { $figures }
    To play the same board: minesweeper --board { $code }
share-copied = Copied. It is printed when you quit too, in case the terminal ignored that.
share-too-large = Share codes go up to 256x256.
share-notes = { $board } ({ $notes })

## Hints

hint-lead = Hint:
hint-first = The first cell is always safe, and this one is a good place to start.
hint-none = There is nothing to hint at here.
nudge = { $nudge } Press { $key } again for the answer.
nudge-one =
    look at the highlighted { $count ->
        [one] number
       *[other] numbers
    }.
nudge-two = compare the two highlighted numbers ({ $technique }).
nudge-compare = compare the highlighted numbers.
nudge-group = take the { $words } highlighted numbers together.
nudge-count = count the mines that are left.
nudge-wrong-flag = a flag near the highlight is wrong.
nudge-guess = nothing is certain, so you must guess.
nudge-guess-estimate = nothing nearby could be proved.
hint-guess = Best guess:
hint-wrong-flag = Your flag on the safe cell is wrong.
count-word =
    { $count ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
       *[other] { $count }
    }
colour-blue = blue
colour-orange = orange
side-coloured =
    the { $colour } { $count ->
        [1] { $number }
       *[other] numbers
    }
side-lettered =
    { $count ->
        [1] the { $number }{ $letter }
       *[other] the numbers marked { $letter }
    }
number-at = the { $number } at { $place }
cells-coloured =
    { $count ->
        [1] the { $colour } cell
       *[other] the { $words } { $colour } cells
    }
cells-lettered =
    { $count ->
        [1] the cell marked { $letter }
       *[other] the { $words } cells marked { $letter }
    }
cells-at =
    { $count ->
        [1] the cell at { $places }
       *[other] the { $words } cells at { $places }
    }
shared-striped =
    the striped { $count ->
        [1] cell
       *[other] cells
    } { $stripes }
shared-lettered =
    the { $count ->
        [1] cell
       *[other] cells
    } marked { $letter }
shared-by-ear =
    the { $count ->
        [1] cell
       *[other] cells
    } that both sides count
supposed-coloured = the purple cell
supposed-lettered = the cell marked { $letter }
step-only = By "{ $technique }":
step-of = Step { $number } of { $count }, "{ $technique }":
step-groundwork = first, the easy mines. Each of these numbers has just as many covered cells as it needs mines, so those cells are mines.
step-groundwork-count = first, all that the numbers prove by themselves. The marked mines come off the count of mines.
step-unproved = the marked cells come out this way in every layout that fits the numbers, but no short reason was found.
step-suppose =
    suppose that { $cell } { $mine ->
        [1] is a mine
       *[other] is safe
    }. The next steps follow that until a number breaks.
step-supposing =
    Supposing that { $cell } { $mine ->
        [1] is a mine
       *[other] is safe
    }.
step-goal =
    Why { $mark } is { $mine ->
        [1] a mine
       *[other] safe
    }.
step-then = then { $sentence }
step-as-before = from here it goes as in the last supposition, and the same cells follow.
step-but-then = but then { $sentence }
step-refuted =
    the supposition broke a number, so it was wrong. So { $cell } is { $mine ->
        [1] a mine
       *[other] safe
    }.
step-mines-at =
    { $would ->
        [1] Mines would be at
       *[other] Mines
    }: { $places }.
step-safe-at =
    { $would ->
        [1] Safe would be
       *[other] Safe
    }: { $places }.
link-needs =
    { $side } { $numbers ->
        [1] needs
       *[other] need
    } { $words } { $more ->
        [1] more{ " " }
       *[other] { "" }
    }{ $count ->
        [1] mine
       *[other] mines
    }{ $sum }
link-terms = { " " }({ $terms })
link-sum = { $side } need { $total }.
link-sum-more = less the mines that they already have, { $side } need { $total }.
link-sum-holds =
    they share no cell, so { $cells } hold exactly { $words } { $count ->
        [1] mine
       *[other] mines
    }.
link-all-mines =
    { $needs }, and has only { $cells } left. So { $count ->
        [1] that is a mine
        [2] both are mines
       *[other] all are mines
    }.
link-all-safe =
    { $side } { $number ->
        [0] counts no mine
        [1] already has its mine
       *[other] already has all its mines
    }. So { $cells } { $count ->
        [1] is
       *[other] are
    } safe.
link-inside = { $needs }, which can only be in { $shared }.
link-forced = { $own } can hold only { $room }, leaving { $words } in { $shared }.
link-forced-rest =
    { $own } { $count ->
        [1] is a mine
       *[other] are mines
    }, which leaves { $words } in { $shared }.
link-enough =
    that is all that { $side } { $more ->
        [1] still{ " " }
       *[other] { "" }
    }{ $numbers ->
        [1] needs
       *[other] need
    }{ $sum }, so { $cells } { $count ->
        [1] is
       *[other] are
    } safe.
link-hold = { $needs } in { $cells }.
link-allows =
    { $side } { $numbers ->
        [1] needs
       *[other] need
    } only { $words }{ $more ->
        [1] { " " }more
       *[other] { "" }
    }{ $sum }, so at most { $words } can be in { $shared }.
link-mines =
    that leaves { $words } for { $cells }, so { $count ->
        [1] it is a mine
        [2] both are mines
       *[other] all are mines
    }.
link-too-many =
    { $side } has { $words } { $count ->
        [1] mine
       *[other] mines
    }, which is too many.
link-no-room =
    { $needs }, and has { $room ->
        [0] no cell
        [1] only one cell
       *[other] only { $words } cells
    } left.
link-too-few-cells =
    that leaves { $lacking } for { $room ->
        [0] no cell at all
        [1] just one cell
       *[other] just { $words } cells
    }, which cannot be.
link-count =
    less the marked mines, the whole board has { $words } { $count ->
        [1] mine
       *[other] mines
    } left.
link-count-used = less the marked mines, the whole board has just { $words } left. So every other covered cell is safe.
link-count-rest =
    that leaves { $words } for the { $count ->
        [1] only other cell, so it is a mine
       *[other] { $words } other cells, so all are mines
    }.
link-count-none = every mine on the board is accounted for. So all the other covered cells are safe.
link-count-all = the board has just as many mines left as covered cells: { $count }. So each is a mine.
link-count-passed = there are more mines than the whole board has. That cannot be.
link-count-short =
    the whole board has { $count ->
        [0] no mine
        [1] only one mine
       *[other] only { $count } mines
    } left, so that cannot be.
step-list =
    { $more ->
        [0] { $places }
       *[other] { $places }, and { $more } more
    }
step-plain = Step { $number } of { $count }:
technique-all-mines = all mines
technique-all-safe = all safe
technique-1-1 = 1-1
technique-1-2 = 1-2
technique-1-2-1 = 1-2-1
technique-1-2-2-1 = 1-2-2-1
technique-reduction = reduction
technique-hole = hole
technique-corner = corner
technique-three-clues = three clues
technique-chain = chain
technique-mine-count = mine count
reason-guess = nothing is certain. This has the least risk, { $risk }, and { $why }.
reason-guess-riskier = nothing is certain. This cell has a { $risk } risk, and the safest cell { $least }. It is still the better guess, since { $why }.
reason-cannot-lose = nothing can be proved, so the rules of this game make this guess safe.
why-endgame = it gives the best chance of winning: { $chance }
why-unavoidable = nothing else can ever settle this spot
why-progress = { $chance } of the time its number proves another cell safe
why-sure-progress = its number always proves another cell safe
why-prospects = it leaves the best chances for the moves to come
why-safest = there is no more to go by
estimate = about { $figure } (an estimate)
odds-lead = Odds:
odds-here = { $risk } that the cursor's cell is a mine.
odds-safe = 0%. The cursor's cell is certainly safe.
odds-mine = 100%. The cursor's cell is certainly a mine.
odds-open = move to a covered cell for its exact figure.
odds-key = Figures are chances of a mine. { $safe } is safe, and { $mine } a mine.
odds-key-small = .2 is a 20% chance of a mine. { $safe } is safe, { $mine } a mine.
odds-key-far = { $key } Bare cells: { $far }.

## Verdicts and review

marked-cell = the marked cell
forced-plain = a forced guess at { $risk } risk
forced-pocket = a forced guess at { $risk } risk, in a sealed pocket that nothing else could settle
forced-pair = a forced guess at { $risk } risk, between two cells that no number can tell apart
forced-group = a forced guess at { $risk } risk, in a group of cells that no number can settle
wrong-flag = a flag was wrong, so the chord opened cells at { $risk } risk. { $rest }
wrong-flag-safe = It was certain that { $better } was safe.
loss-wrong-flag = A mistake: { $what }
loss-best = Bad luck: { $guess }. There was no better move.
loss-blunder = A mistake: the numbers proved that cell a mine.
loss-needless = A needless guess at { $risk } risk: { $better } was certainly safe.
loss-forced = It was { $guess }, but not the best one. The safest cell had { $least }.
grade-proved = Safe moves
grade-guesses = Guesses
grade-forced = forced
grade-needless = needless
grade-blunder = Blunders
comment-first = the first cell, which is safe.
comment-proved = proved ("{ $technique }"), in { $seconds } s.
comment-forced = { $guess }; the safest cell had { $least }. The solver would open { $better }.
comment-forced-best = { $guess }, and as good as any.
comment-needless = a needless guess at { $risk } risk: { $better } is safe.
comment-blunder = a blunder: the numbers prove that cell a mine.
review-title = Review: { $board }
credit = Played by { $player } on { $date }.
credit-player = Played by { $player }.
credit-date = Played on { $date }.
review-ideal-title = Least clicks: { $board }
review-ideal-open = an open, chosen with all the mines known.
review-ideal-chord = one click for several cells, where the flags pay off.
review-ideal-end =
    Cleared in { $count ->
        [one] one click
       *[other] { $count } clicks
    }.
review-grading = Grading the moves...
review-so-far = So far: { $figures }
review-move = Move { $number } of { $count }:
by-rival = ({ $name }) { $text }
review-chord = Move { $number } of { $count }, a chord:
review-flag = a flag.
review-unflag = a flag taken back.
review-undo = an undo.
review-wasted = a wasted click.
review-ungraded = moves are graded only up to 256x256.
review-no-mistake = There are no more mistakes that way.
review-nothing-to-explain = Nothing was proved here.
review-no-pause = This game has no pauses.
review-no-ideal = The least clicks are shown up to 256x256.
review-too-large = grades and ZiNi are left out past 256x256
review-pause = A wait of { $seconds } s:
review-pause-safe =
    { $count ->
        [one] one cell was safe ({ $mark }), by "{ $technique }".
       *[other] { $count } cells were safe. The easiest ({ $mark }) is proved by "{ $technique }".
    }
review-pause-nothing = no cell was safe, so it had to end in a guess.
review-no-jump = This game has no jump of four cells or more.
review-no-wasted = Every click in this game did something.
review-jump = A jump of { $distance } cell widths, in { $seconds } s.
review-return = A jump of { $distance } cell widths, in { $seconds } s, back to a cell that you had left.

## Figures

label-cleared = Cleared
label-best = Best
label-best-quick = Best, quick flags
label-streak = Streak
label-wins = Won
label-hints = Hints
label-had-to-guess = Had to guess
label-chord = Chord
label-mistakes = Mistakes
label-saved-guesses = Saved guesses
label-bbbv = 3BV
label-speed = 3BV/s
label-efficiency = Efficiency
label-zini = ZiNi
label-clicks = Clicks
label-wasted = wasted
label-pauses = Longest pauses
label-move = Move { $number }
seconds = { $seconds } s
label-played = Played
label-won = won
label-win-rate = Win rate
win-rate = { $rate } of { $count } finished
label-lost-forced = lost to a forced guess
label-lost-mistake = lost to a mistake
label-aided = aided
label-abandoned = abandoned
label-false-starts = False starts
label-over-time = Over time
label-usual = Usual
label-mean-win = Mean win
label-seconds = Seconds
label-best-pace = Best estimated time
label-best-streak = Best streak
label-best-time = Best time
label-best-speed = Best 3BV/s
label-started = Started
label-board = Board
label-result = Result
label-time = Time
label-efficiency-short = Eff.
label-estimated = Est.
label-stnb = STNB
label-rqp = RQP
label-correctness = Correct
label-throughput = Throughput
label-least = least
label-to-win = to win
label-against-best = vs best
label-against-median = vs median
label-notes = Notes
note-seen-early = seen before
note-paused = paused
note-race = race against { $names }
note-coop = co-op with { $names }
note-quick-flags = quick flags
note-practice = practice
label-median = Median
label-to-open = To open
meaning-bbbv = the clicks that the board takes without flags
meaning-speed = the 3BV that you solved each second
meaning-efficiency = the 3BV that you solved, as a share of your clicks
meaning-zini = roughly the clicks that it takes with flags
meaning-estimated = the time that you were heading for
meaning-stnb = a score for speed; higher is better
meaning-rqp = a second more than your time, over 3BV/s; lower is better
meaning-correctness = the share of your clicks that did something
meaning-throughput = the 3BV of each click that did something
meaning-path = how far the pointer went, in cell widths
meaning-chord = opening all the other cells around a number that has its flags, in one move
meaning-wasted = clicks that brought a win no nearer: those that did nothing, wrong flags, and a fatal click
meaning-least = the fewest clicks that clear the board, if all its mines are known
meaning-to-win = the same, for a board that was not won
meaning-forced = guesses made when no cell was sure to be safe
meaning-needless = guesses made while some cell was sure to be safe
meaning-blunder = moves that opened a cell which the numbers proved a mine
meaning-median = the middle time of your last 20 wins
meaning-streak = your wins in a row
meaning-best-quick = your best in games where one press flagged several cells around a number. Those games have records of their own
meaning-trend = your last 20 wins against the 20 before, allowing for 3BV
meaning-career = your newest wins against your oldest, allowing for 3BV
meaning-false-starts = Games on Intermediate or larger that ended within five seconds, with under a tenth done. The coach ignores them.
meaning-focus = The one finding on a board that you work on. Each game then says how it went, and Progress whether it has shrunk. To practise is to drill it, which counts for no record.
meaning-rating = how hard a puzzle you solve half of the time. The +/- shrinks as you solve more
meaning-in-help = { $key } explains more
meaning-lead = { $term }:
cause-blunder = blunder
cause-needless = needless guess
cause-forced = forced guess
outcome-won = won
outcome-place = #{ $place } of { $count }
outcome-lost = lost
outcome-unfinished = unfinished
stats-empty = No ranked games yet.
stats-no-charts = Charts appear after two wins.
stats-distribution = Wins by seconds taken
history-empty = No games yet.
reading = Reading the history...

## The key bar

bar-open = open
bar-move = move
bar-flag = flag
bar-restart = restart
bar-new = new board
bar-hint = hint
bar-pause = pause
bar-undo = undo
bar-odds = odds
bar-flag-mode = flag mode
bar-flag-mode-on = flag mode: on
bar-review = review
bar-share = share
bar-retry = same board
bar-mines = show mines
bar-menu = menu
bar-help = help
bar-reference = all keys
bar-quit = quit
bar-choose = choose
bar-change = change
bar-back = back
bar-more = more
bar-play = play
bar-step = next move
bar-step-back = step back
bar-mistake = mistake
bar-why = why
bar-hide-proof = done
bar-next-pause = next pause
bar-next-step = next step
bar-answer = answer
bar-do-it = open it
bar-faster = faster
bar-slower = slower
bar-take-over = take over
bar-history = history
bar-race = race
bar-ideal = least clicks
bar-next-view = next view
bar-filter = next filter
bar-board = board
bar-best = replay best
bar-measure = measure

## The menu and the settings

menu-back = Back to the game
menu-this-game = This game
menu-your-results = Your results
menu-about-boards = Larger and harder boards, a size of your own, and boards on which you never have to guess.
menu-about-learn = Short lessons, puzzles at your level, and your own mistakes to try again.
menu-about-this-game = Get help with the game that you are playing, or look back on it once it is over.
menu-about-your-results = Your best times, what to practise, and every game that you have played.
menu-about-today = A board, a puzzle and a riddle that are new each day, and the same for everybody.
menu-about-daily = Today's board, the same for everybody. It needs no guess.
menu-about-evil = A board that needs no guess, but hard thought again and again.
menu-about-autoplay = Watch the solver play this board. Any key takes over.
menu-about-settings = The theme, the language, and how keys and the mouse behave.
menu-about-history = Every game that you have played or imported, to review or to race.
menu-about-review = Watch a finished game again, with a grade for every move.
menu-about-odds = See each covered cell's chance of a mine.
menu-about-hint = See where to look, and then why a cell is safe, step by step.
menu-about-undo = Take back the last move, even a fatal one.
menu-about-retry = Play the same board again from the start, as practice.
menu-about-back = While the menu is open, your board is hidden and its clock stands still.
menu-about-custom = Choose a width, a height and a count of mines.
menu-about-expert = One cell in five is a mine. Most boards need a guess somewhere.
menu-about-intermediate = Large enough for the first patterns, such as 1-1 and 1-2.
menu-about-beginner-8x8 = Beginner as the world rankings have it: smaller, and a little denser.
menu-about-beginner = The place to start. A game takes a minute or two.
boards-options = How boards are dealt
settings-look = Look
settings-play = Play
settings-mouse = Mouse
menu-level =
    { $size }, { $mines } { $mines ->
        [one] mine
       *[other] mines
    }
menu-custom = Custom board
menu-daily = Daily board
menu-public-daily = Public daily
menu-daily-solved = Daily board: solved
menu-hide-odds = Hide the odds
custom-width = Width
custom-height = Height
custom-mines = Mines
custom-start = Play
custom-help = Type a number, or change it with left and right. Density: { $density }.
setting-theme = Theme
setting-language = Language
setting-cell_size = Cell size
setting-first_click = First click
setting-no_guess = No-guess boards
setting-flag_around_on_right_click = Flag around on right click
setting-wrap_cursor = Cursor wraps around
setting-count_down = Numbers count down
setting-autopilot = Autopilot
setting-guesses = Guesses
setting-logic = Logic
setting-chord_on_left_click = Chord on left click
setting-question_marks = Question marks
setting-dim_finished = Dim finished numbers
setting-follow_pointer = Cursor follows the pointer
setting-pause_on_focus_loss = Pause when focus is lost
setting-animation = Animation
setting-hide_clock = Hide the clock
setting-figures = Figures for speed players
setting-show_today = Show today's games
setting-show_clicks = Show clicks
setting-shape = Shape
setting-light_neighbours = Light what a number counts
about-theme = Auto is dark or light, as your terminal is. You can add your own themes beside config.toml.
about-language = Auto follows the system. The ASCII theme is always in English.
about-cell_size = Auto takes the largest that fits.
about-first_click = Whether the first cell opens an area, or is merely not a mine.
about-no_guess = Deal only boards that logic alone can clear.
about-flag_around_on_right_click = A right click on a number whose covered neighbours are all mines flags them.
about-wrap_cursor = A step off one edge comes back at the other.
about-count_down = A number shows how many flags it still lacks.
about-autopilot = Makes the moves that one number settles, and leaves you the thinking. A game begun with it is practice.
about-guesses = Fair: when you have to guess, you never hit a mine. Strict: the same, but a guess that you did not have to make always does.
about-logic = No-guess boards that take one number (easy), two (medium), or more (hard, evil).
about-chord_on_left_click = Clicking a number whose flags are complete opens the rest around it.
about-question_marks = Flagging a flag turns it into a question mark.
about-dim_finished = A number fades once every cell around it is open or flagged.
about-follow_pointer = Keys then act on the cell that the mouse points at.
about-pause_on_focus_loss = Switching to another window hides the board and stops the clock.
about-animation = A ripple for a cascade, and a flourish for a win or a loss.
about-hide_clock = The time is still kept, and shown when the game is over.
about-figures = 3BV, efficiency and the like after a game. Auto shows them from your fifth win, or your first on a larger board than Beginner.
about-show_today = The panel shows today's wins, mean 3BV/s and best estimated time.
about-show_clicks = The panel shows your clicks, and clicks a second, as you play.
about-shape = Which cells touch.
about-light_neighbours = Light the cells that the number under the cursor counts. Other shapes than the square always do.
about-player = Your name in a room, and on the games that you export.
about-listen = Where a room listens for friends, such as "192.168.1.5:2222". Empty is port 2222 of every IPv4 address.
about-replay_folders = Folders where another program saves your replays, such as ['~/Arbiter', 'D:\replays']. New ones are taken in at launch and while the game is open.
config-path = Minesweeper reads this from { $path }
config-defaults = These are the defaults. Keep only the entries that you change.
config-keys = An entry gives an action one key or a list, in place of its defaults, and takes those keys from any default that had them. Capital letters are with Shift. ctrl-c always quits.
choice-true = on
choice-false = off
choice-auto = auto
choice-default = default
choice-classic = classic
choice-light = light
choice-high-contrast = high contrast
choice-colorblind = colour-blind
choice-mono = mono
choice-ascii = ASCII
choice-en = English
choice-zh = Chinese
choice-small = small
choice-medium = medium
choice-large = large
choice-huge = huge
choice-opening = an opening
choice-safe = only safe
choice-any = any
choice-easy = easy
choice-hard = hard
choice-evil = evil
choice-luck = luck
choice-fair = fair
choice-strict = strict
choice-square = square
choice-hex = hex
choice-torus = torus
choice-knight = knight
choice-by-evil = { $choice } (Evil)

## Help

help-mouse-title = Mouse
help-reference-title = All keys and words
help-mouse = Left opens, right flags; middle, or both together, chords. The face restarts. No right button? Click [dig] to make the left one flag.
help-keys-moving = Moving
help-keys-playing = Playing
help-keys-aids = Aids
help-keys-games = Between games
help-keys-screens = Screens
help-figures-title = What the figures mean
help-arrows = arrows
help-move = Move
help-stride = Move five cells
help-edge = Jump to an edge
help-count = Move so many cells
action-next = Next unfinished cell
action-previous = Previous unfinished
action-open = Open a cell
action-flag = Flag or unflag
action-chord = Open around a number
action-flag_mode = Left button flags
action-restart = Restart
action-retry = Retry this board
action-undo = Undo
action-pause = Pause
action-hint = Hint
action-hint_back = A step back in a proof
action-odds = Show the odds
action-autoplay = Autoplay
action-review = Review the game
action-next_pause = Review: next pause
action-ideal = The least clicks
action-race = Race this game
action-show_mines = Show hidden mines
action-share = Copy the result
action-boards = Choose a board
action-beginner = Play Beginner
action-intermediate = Play Intermediate
action-expert = Play Expert
action-evil = Play Evil
action-menu = Menu, or back
action-statistics = Progress
action-sitting = This sitting
action-history = History
action-settings = Settings
action-help = Help
action-repaint = Repaint the screen
action-suspend = Suspend
action-quit = Quit

## The help's page for each screen. A line with a bar is a row of its table of keys.

page-title-playing = How to play
page-playing =
    Mines hide under some cells. Open all the other cells to win.
    A number tells how many of the cells that touch it, corners included, are mines. So if a 1 touches only one covered cell, that is its mine. Once a number has all its mines, its other cells are safe.
    { $arrows } | Move
    { $open } | Open a cell. On a number whose mines all have flags, this opens its other cells
    { $flag } | Put a flag on a mine, as a note to yourself
    { $hint } | Get a hint, which explains itself
    { $undo } | Take back a move
    { $restart } | Start a new game
    { $lesson } | Learn to play, in short lessons
    { $menu } | Open the menu: other boards, riddles, friends
    Mouse | The left button opens, and the right button puts a flag. To put flags with the left button, first click [dig]
    Above the board are the mines that have no flag yet, a face that restarts, and the clock.

page-title-after-a-game = After a game
page-after-a-game =
    { $restart } | Play a new board
    { $retry } | Try the same board again
    { $hint } | If you lost, see why
    { $undo } | Take back the last move, even a fatal one
    { $review } | Watch the game again, and see which moves were safe
    { $drill } | Try your mistakes again, as small puzzles
    { $race } | Race against your own game
    { $share } | Copy the result, so that a friend can play the same board
    { $export } | Save the game as a file, for a friend to race
    { $menu } | Open the menu: other boards, riddles, friends

page-title-menu = The menu
page-menu =
    Your game waits while the menu is open. A key at the end of a row goes there without the menu, and an arrow leads to more rows.
    { $up }, { $down } | Choose a row, and read about it
    { $open } | Go there. So does a click
    { $menu } | Go back
    { $quit } | Quit. Your game is kept for the next time

page-title-racing = Racing a replay
page-racing =
    You play the board of an earlier game, against its replay: the ghost. Your lead is the time that the ghost still needs to open as many cells as you have. A race sets no best time.
    { $open } | Open a cell. The marked one starts the race
    { $flag } | Put a flag on a mine
    { $restart } | Start the race again
    { $menu } | Go back

page-title-boards = Choosing a board
page-boards =
    The upper rows start a game. The lower ones change how all your boards are made, and each kind of board has its own best times.
    On an ordinary board you may have to guess. Switch on no-guess boards, and thought alone always wins.
    { $up }, { $down } | Choose a row
    { $open } | Play that board
    { $left }, { $right } | Change a value

page-title-settings = Settings
page-settings =
    A change applies at once, and is kept. Keys are changed in the file that `minesweeper config` describes.
    { $up }, { $down } | Choose a setting, and read what it does
    { $left }, { $right } | Change it

page-title-progress = Progress
page-progress =
    This is what your games without help say about how you play. Advice lists the habits that cost you most. Make one your focus, practise it, and come back to see whether it has shrunk.
    { $left }, { $right } | Go to another view
    { $open } | See the moments where a habit cost you most
    { $flag } | Make it your focus, or drop it
    { $drill } | Practise it on fresh boards
    { $boards } | Look at another kind of board

page-title-sitting = A sitting
page-sitting =
    A sitting is your games since the last break of an hour. Its page has their bests, where the time went beside your usual, and the moments most worth a look.
    { $up }, { $down } | Choose a game or a moment
    { $open } | Watch it again
    { $left }, { $right } | Go to an earlier or a later sitting

page-title-history = History
page-history =
    These are all the games that you have played or imported. To bring in replays from other programs, run `minesweeper import FOLDER`.
    { $open } | Watch the chosen game again
    { $race } | Race against it
    { $retry } | Try its board again
    { $export } | Save it as a file
    { $next } | Go to the next filter, or to the order
    { $left }, { $right } | Change that. A date or a range can be typed too
    { $claim } | Say that the player of an imported game is you

page-title-review = Watching a game again
page-review =
    The cursor stands on the next move, and the words below say whether the numbers proved it. On the bar above, ! is a mistake, ? a guess that could not be avoided, and dots are a long pause.
    { $open } | Play or pause. Up and down set the speed
    { $left }, { $right } | Go one move back or on
    { $hint } | Explain this move, a step for each press
    { $next } | Jump to the next mistake
    { $odds } | Show each cell's chance of a mine
    { $statistics } | See where the time went
    { $ideal } | Compare with the fewest clicks possible
    { $retry } | Take over, and play on from here

page-title-game-report = Where the time went
page-game-report =
    The time of a game is split into parts that add up to it. 3BV is the count of clicks that a board takes without flags.

page-title-least-clicks = The least clicks
page-least-clicks =
    Your clicks stand beside the fewest that clear this board when all its mines are known, at the places where you lost most.
    { $left }, { $right } | Go to another place
    { $open } | Watch the board cleared in the fewest clicks
    { $review } | Watch your own game at this place

page-title-analysis = The analysis board
page-analysis =
    This is a board to think on. Set it up or paste a position, and it shows what follows and the best move.
    0-8 | Set a number
    { $flag } | Set a known mine
    delete | Cover the cell again
    { $zoom_in } { $zoom_out } | Change the count of mines
    { $pencil_mine } { $pencil_safe } | Suppose a mine or a safe cell, and see what follows
    { $erase } | Take all suppositions back
    { $hint } | Prove the cursor's cell
    { $next } | Go to the best move
    { $undo } | Take back a change
    { $share } | Copy the position

page-title-learning = Learning
page-learning =
    Begin with the lessons: the first five teach the rules, and the rest the patterns that good players know. Puzzles keep those sharp, and your own mistakes come back as puzzles too. Your game waits meanwhile.
    { $up }, { $down } | Choose a row, and read about it
    { $open } | Begin

page-title-lesson = In a lesson
page-lesson =
    Do what the words under the board ask. A wrong move does no harm: you are told why it is wrong. A lesson that you leave comes back as it was.
    { $arrows } | Move
    { $open } | Open a cell, or mark it as safe. So does a click
    { $flag } | Flag a mine. So does a right click
    { $flag_mode } | Make a click put a flag, if you have no right button
    { $hint } | Get help with the move

page-title-puzzle = In a puzzle
page-puzzle =
    Mark the cells that the numbers prove. The count of those still to mark is above the board. A lucky guess is a miss.
    A flag is a known mine, a dash is an open cell whose number is left out, and there is nothing beyond the edge.
    { $arrows } | Move. On a number, the cells that it counts light up
    { $open } | Mark a cell as safe. So does a click
    { $flag } | Mark a mine. So does a right click
    { $flag_mode } | Make the left button mark mines
    { $pencil_mine } { $pencil_safe } | Pencil in a mine or a safe cell, which is no answer
    { $erase } | Rub out the pencil
    { $hint } | See where to look, and then give up. In a rush, skip

page-title-campaign = The campaign
page-campaign =
    A riddle is a small board with few clues, no clock and no luck. Each chapter brings one new idea, which its first riddle teaches. Solve six riddles of a chapter, in any order, to open the next.
    { $arrows } | Choose a riddle
    { $open } | Play it

page-title-riddle = In a riddle
page-riddle =
    Open every safe cell. Each number is a clue. A move that the clues do not prove is a slip, even if it was right. With no slip and no hint, a riddle is perfect. Later chapters bring the clues at the foot of this list.
    { $open } | Open a cell. On a number that leaves no doubt, finish its cells
    { $flag } | Mark a mine
    { $next } | Go to the next clue, and show the cells that it counts
    { $hint } | Show which clues matter, and then why
    { $pencil_mine } { $pencil_safe } { $erase } | Note a maybe-mine, note a maybe-safe cell, wipe the notes
    { $undo } { $restart } | Take back a move; begin anew
    { $export } | Save the riddle as a file, for a friend
    3 | Counts the mines in the cells that touch it
    +3+ | Counts two cells each way along its row and column
    (3) | Counts the 5x5 around it
    - | Is safe, and counts nothing
    Totals | At the left, a row's; on top, a column's; with a letter, its region's

page-title-room = Playing together
page-room =
    To invite a friend, send them the line that begins with ssh. They paste it into a terminal, and install nothing. Their computer must be able to reach the host's, as on one home or office network.
    A match begins when two or more are ready. Open every cell that is not a mine: a number tells how many of the cells that touch it are mines. Nothing pauses, and there are no hints.
    { $open } | Say that you are ready. In a match, open a cell
    { $flag } | Put a flag on a mine
    { $flag_mode } | Make a click put a flag, if you have no right button
    { $share } | Copy the line to send, if you are the host
    { $next } | Watch the next player, once you have finished
    { $review } | Watch a game again, after the match
    { $menu } | Go to the lobby, which lists the players, and back

page-title-club = The club
page-club =
    Each day has one board, and each member one try at it. A finisher gets a point, and one more for each finisher that they beat. A week adds up your best five days.
    Open a room to race whoever is here, or to clear a board together.
    { $up }, { $down } | Choose a row, and read about it
    { $open } | Go there
    { $menu } | Go back, and at last to a game of your own, with its menu
    { $club } | Come back to the club from there

page-title-club-daily = The club's board
page-club-daily =
    Open every cell that is not a mine. A number tells how many of the cells that touch it are mines, and you never have to guess.
    A mine freezes you for a while. Nothing stops the clock, not even this page.
    { $arrows } | Move
    { $open } | Open a cell. On a number with all its flags, open the rest
    { $flag } | Put a flag on a mine
    { $flag_mode } | Make a click put a flag, if you have no right button

## Files

not-saving = Games are not being saved: { $why }
saving-again = Games are being saved again, and nothing was lost.
not-analysed = New games have no figures yet: { $why }
not-read = The history was not read: { $why }
history-locked = Another program has the history locked. Your saved game is safe, and comes back when the lock goes.
history-locked-daily = Another program has the history locked. Wait for it to let go: until then, this daily is practice.
history-free = The history is no longer locked.
history-free-game-back = The history is no longer locked, and your saved game is back.
history-free-game-waits = The history is no longer locked. Your saved game waits for a launch after this one is over.
history-damaged = the history is damaged. Move { $file } away to start a new one.
history-unversioned = the history lacks its version number, as after restoring a dump. Mend it with: { $command }
history-newer = the history is from a newer release. Upgrade to use { $file }.
history-full = the disk is full ({ $file }).
history-at-limit = your history has reached its limit of { $mib } MiB.
history-read-only = the history is read-only or cannot be opened ({ $file }).
history-busy = another program has the history locked ({ $file }).
history-no-folder = there is no home folder. Set XDG_DATA_HOME.
crashed = Part of the game has failed, but you can go on. The cause is in failures.log, beside the history.
history-crashed = part of the game has failed. The cause is in failures.log, beside the history.
history-other = { $cause } ({ $file }).
history-game-is-live = that game can still be played for a record.
history-unreadable-game = that game is damaged. The others are not affected.
history-no-such-game = that game is no longer there.
config-problem = { $file }, line { $line }: { $what }
config-problems =
    { $more ->
        [0] { $first }
       *[other] { $first } (+{ $more } more, listed when you quit)
    }
config-unreadable = { $file } cannot be read ({ $cause }), so it is skipped.
config-syntax = skipped; an entry looks like name = "value".
config-repeated = skipped, since it repeats an earlier entry.
config-unknown = "{ $found }" is unknown; did you mean "{ $nearest }"?
config-bad-value = "{ $found }" is not valid here; did you mean "{ $nearest }"?
config-key-taken = "{ $key }" is already your key for { $action }; choose another.
config-key-unsendable = terminals cannot send "{ $key }" as a key of its own; choose another.
config-unsaved = The setting could not be saved: { $cause }

## Line mode

line-welcome = Type ROW COL to open a cell, f ROW COL to flag one, help for more, or q to quit.
line-help =
    Open every cell that is not a mine. A number counts the mines among the cells that touch it. Rows and columns count from 1 at the top left.
    ROW COL: open a cell.
    f ROW COL: flag or unflag it.
    c ROW COL: chord, which opens the rest around a number that has all its flags.
    look ROW COL: read out a cell and its neighbours.
    row ROW: read out a row.
    next: read out the next unfinished number.
    status: say how much is left.
    hint: explain a move.
    why: explain the last move, or a loss. why ROW COL: prove a cell.
    odds, or odds ROW COL: the chances of a mine.
    lessons, lesson N, puzzle, puzzle TECHNIQUE, puzzle daily: learn and practise.
    riddles, riddle: the campaign of riddles.
    undo: take back a move or a restart.
    mines: show the mines after losing a no-guess board.
    r: restart. retry: try this board again. q: quit.
line-mines-left = Mines left: { $count }
line-start = This board begins at { $place }.
line-play-again = Play again? (y/n)
line-too-long = That line is longer than 4 KiB, so it is ignored.
line-empty = Type ROW COL to open a cell, or help.
line-unknown = "{ $line }" is not a command. Type ROW COL to open a cell, or help.
line-unknown-answer = "{ $line }" is not an answer. Type y, n, undo or help.
line-off-board = That is off the board: rows run from 1 to { $rows }, and columns from 1 to { $cols }.
line-confirm-aid = This turns a ranked game into practice: no record, and the streak ends. Type it again to accept.
line-brought-back = The last game is back.
line-mines-hidden = The other mines stay hidden: type undo to go on, or mines to see them.
line-hint-first = Safe: { $place }; the first cell is always safe.
line-hint-safe = Safe: { $place }, by "{ $technique }".
line-hint-mine = A mine: { $place }, by "{ $technique }".
line-hint-guess = Best guess: { $place }; { $reason }
line-hint-more = Type hint for the next step.
line-no-technique = There is no such technique. Choose from: { $all }.
line-no-lesson = The lessons go from 1 to { $count }.
line-not-here = Lessons and puzzles are not part of the JSON mode.
line-odds = The chance of a mine at { $place } is { $risk }.
line-odds-open = The cell at { $place } is open.
line-odds-safest = No cell is safe. These are the safest:
line-ask-why = Type why for the proof.
line-lessons-how = Type lesson and a number to begin one, or lesson alone for the next.
line-tutor-how = Type help for the commands, or back to return to your game.
line-tutor-next = Type next to go on, why for the steps of a puzzle, or back for your game.
line-highlighted = Highlighted: { $places }.
line-the-move = The move is at { $places }.
line-puzzle-task = Cells to mark: { $count }. Type ROW COL for one that is proved safe, or f ROW COL for a mine.
line-not-covered = That cell is open, or marked already.
line-right = Right. Still to mark: { $count }.
line-wrong = Wrong: the numbers prove the opposite.
line-not-proved = Not proved. Mines in these cells would fit every number too: { $places }.
line-tutor-help =
    ROW COL: open a cell, or in a puzzle mark it safe.
    f ROW COL: flag a mine.
    look ROW COL and row ROW: read out a cell or a row.
    status: tell the board and the task again.
    hint: a nudge, and then the answer. why: the steps.
    next: the next board. back: return to your game. q: quit.
line-lesson =
    { $number }. { $title }{ $finished ->
        [1] , finished
       *[other] { "" }
    }

## Speech

say-new-game =
    New game, { $board }: { $rows } { $rows ->
        [one] row
       *[other] rows
    }, { $cols } { $cols ->
        [one] column
       *[other] columns
    }, { $mines } { $mines ->
        [one] mine
       *[other] mines
    }.
say-welcome = Type a row and a column to open a cell, next to hear a number with work left, or help.
say-status = Mines not flagged: { $mines }. Safe cells still to open: { $safe }.
say-mine = a mine
say-flag = flagged
say-question = marked with a question mark
say-covered = covered
say-blank = blank
say-cell = { $place } is { $what }
say-opened =
    { $more ->
        [0] Opened: { $cells }.
        [1] Opened: { $cells }. One more cell opened by itself.
       *[other] Opened: { $cells }. { $more } more cells opened by themselves.
    }
say-flagged = Flagged { $place }. Mines left: { $mines }.
say-questioned = Put a question mark on { $place }. Mines left: { $mines }.
say-unflagged = Unflagged { $place }. Mines left: { $mines }.
say-undone = Took back the last move.
say-no-change = Nothing changed: { $cell }.
say-no-chord = Nothing opened: a chord needs just as many flags as the number. { $surroundings }
say-look = At { $place }: { $what }.
say-flags-near =
    { $count ->
        [0] No flags around it.
        [1] 1 flag: { $places }.
       *[other] { $count } flags: { $places }.
    }
say-covered-near =
    { $count ->
        [0] Nothing covered.
       *[other] { $count } covered: { $places }.
    }
say-numbers-near =
    { $count ->
        [0] No numbers beside it.
       *[other] Beside it: { $numbers }.
    }
say-number-at = { $what } at { $place }
say-run =
    { $count ->
        [1] column { $first } is { $what }
       *[other] columns { $first } to { $last } are { $what }
    }
say-row = Row { $row }: { $runs }.
say-nothing-next = Nothing is left to open.
say-ticked = marked safe
say-hidden = open, with no number given
say-clue =
    The { $number } at { $place }{ $flags ->
        [0] { "" }
        [1] , with 1 flag,
       *[other] , with { $flags } flags,
    } touches these covered cells: { $places }.
say-board = Rows: { $rows }. Columns: { $cols }.

## Progress

depth-one-clue = one clue
depth-two-clues = two clues
depth-many-clues = many clues
depth-mine-count = mine count
label-finished = Finished
label-recent = Median
label-trend = Lately
label-career = Career
label-last-games = Won lately
label-a-game = Per game
label-depth = Depth
label-month = Month
label-technique = Technique
label-clicks-a-game = Median clicks
label-lost-to = Games lost to
label-player = Player
label-games = Games
label-from = From
label-survival = Survival
label-path = Path
label-splits = 3BV/s by fifths
label-move-number = Move
label-cost = Cost
label-today = Won today
label-best-estimate = best est.
label-click-rate = a second
label-flags = Flags
label-opened = Opened
label-mines-hit = Mines hit
label-matches-won = Matches won
trend-faster = { $share } faster
trend-slower = { $share } slower
trend-unclear = not clear
tab-trend = Trend
tab-time = Time
tab-bests = Bests
tab-records = Records
tab-advice = Advice
tab-moves = Moves
tab-months = Months
tab-boards = Boards
tab-learning = Learning
progress-empty =
    Progress comes from the games that you finish without a hint or an undo. Play a few, and look again. Your lessons and puzzles are under Learning.
    To bring in replays from other programs, run: minesweeper import FOLDER
progress-key = Median is of the last 20 wins. Lately sets them against the 20 before, and Career your newest wins against your oldest, both allowing for 3BV.
progress-practise = { $heading }: { $board }
progress-sample =
    From your last { $count ->
        [one] game
       *[other] { $count } games
    }. Each time is a median, since the move before.
progress-flagging = with flags
progress-no-flags = no flags
progress-no-flags-best = Time, no flags
progress-bests = Your bests
progress-by-bbbv = Best time for each 3BV
progress-bbbv = 3BV { $bbbv }
progress-no-wins = No wins here yet.
analysing = Analysing games: { $count } to go...
finding-slow = "{ $technique }" takes you { $each } s more than a simple move of the same distance. It comes { $often } times a game, which is { $cost } s.
finding-wasted = { $often } clicks a game do nothing, and they hold you up by { $cost } s.
finding-detours = You pass moves that you could already see, and come back for them. Always taking the nearest would save { $cost } s a game.
finding-blunders = Opening a proved mine lost you { $lost } of your last { $games }.
finding-guesses = Guessing where the safe moves would have told you lost you { $lost } of your last { $games }.
finding-risks = { $often } times a game you guess at a cell that the safe moves would have settled.
finding-win-rates = { $cause } Without that you would win about { $without } of your games, not { $now }.
finding-win-rate-at-most = { $cause } Without that you could win up to { $without } of your games.
finding-share-lost = { $cause } That loses about { $share } of the games that you would otherwise win.
finding-pauses = You stop { $often } times a game for longer than the move explains, for { $cost } s in all.
finding-examples = Where it cost you most
cost-the-game = the game
cost-risk = { $risk } risk
findings-none = Nothing stands out in these games.
findings-too-few = Too few games to say: that takes { $count } more, finished without aid.
findings-too-few-wins =
    Too few wins to say where your time goes: that takes { $count ->
        [one] one more
       *[other] { $count } more
    }, without aid.
filter-all-boards = all boards
filter-all-results = all results
filter-all-players = all players
filter-yours = yours
filter-any-bbbv = any 3BV
filter-any-flags = flags or not
filter-no-flags = no flags
filter-with-flags = with flags
filter-any-date = any date
filter-today = today
filter-since = since { $date }
filter-type-date = Left and right go by month. Or type a year, a month or a day: 2021-09
filter-type-bbbv = Left and right go by tens. Or type a range: 150-160
source-here = played here
source-imported = imported
sort-newest = newest first
sort-fastest = fastest first
sort-speed = by 3BV/s
sort-efficiency = by efficiency
sort-oldest = oldest first
sort-bbbv = by 3BV
history-no-match = No game fits these filters.
history-no-match-on-9x9 = No game fits these filters. Beginner is 9x9 here; for that of Arbiter, use --level beginner-8x8.
history-title =
    History: { $count } { $count ->
        [one] game
       *[other] games
    }
race-title = Race: { $board }
race-ghost = Ghost
race-ready = Against { $name }, { $time }. The race begins when you open the marked cell.
race-ahead = { $seconds } s ahead
race-behind = { $seconds } s behind
race-level = You are level.
race-out = The ghost is out
race-past = Past the ghost
race-bars = You { $you }  Ghost ({ $time }) { $ghost }
race-won = You beat the ghost by { $seconds } s.
race-lost = The ghost was { $seconds } s faster.
race-over = The race is lost.

## Lessons

lesson-numbers = What a number means
lesson-chords = Flags and chords
lesson-first-win = Win a board
lesson-guessing = Guessing well
lesson-clicking = Clicking less
teach-first-cell = Mines hide under some cells, and you win by opening all the others. Open the top left cell: { $open }.
teach-first-flag = A number counts the mines in the eight cells around it; blanks have none, so they opened their neighbours. The highlighted 1 touches one covered cell, so that is its mine. To flag that cell, { $flag }.
teach-first-safe = The highlighted 1 touches that mine too, so it can have no other. Open its other covered cell: corners count as touching.
teach-second-flag = Your turn. Find a 1 that touches only one covered cell, and flag that mine.
teach-last-cell = Each 2 now touches two flags, so it has all its mines. Open the last cell.
teach-numbers-done = You cleared it. Those two thoughts, "all are mines" and "the rest are safe", make most of the game.
teach-all-mines = When a number touches only as many covered cells as it says, all of them are mines. That is so for the highlighted 1, and also for the 3. Flag all three mines.
teach-all-safe = When a number already touches all its mines, its other cells are safe. The highlighted 1 has its flag. In a puzzle, opening a cell only ticks it as safe: tick the three.
teach-chord-flag = A flag is a note to yourself, and it unlocks a shortcut. Flag the mine of the highlighted 1.
teach-chord = Once a number has all its flags, one move opens all the rest around it: { $chord }. That is a chord. Chord on the highlighted 1.
teach-chord-again = Now find the other 1 that has its flag and a covered cell, and chord on it.
teach-chord-last = One more chord clears the board.
teach-chords-done = You never need to flag every mine. But a chord trusts your flags, so flag only what you have proved.
teach-first-win = You know enough to win. This Beginner board needs no guess, only the two rules that you have learnt; and once all ten mines are flagged, the rest is safe. If you are stuck, { $hint } gives a hint, and { $undo } takes back a mistake.
teach-one-one = The left 1 has its mine in one of the two cells that both numbers touch. Whichever it is, that is the mine of the right 1 too. So tick the third cell of the right 1 as safe.
teach-one-two = The two shared cells touch both numbers, and the 1 lets them hold only one mine. The 2 needs two, so its third cell is a mine. Its second mine is in the shared cells, which completes the 1: the third cell of the 1 is safe. Mark both.
teach-one-two-one = A 1-2-1 along a wall of covered cells is a 1-2 read from both ends. The mines are opposite the 1s, and the other three cells are safe. Mark all five.
teach-one-two-two-one = A 1-2-2-1 is also a 1-2 from each end, but here the mines are opposite the 2s. The other four cells are safe. Mark all six.
teach-reduction = Take the known mines off a number, and read what it still needs. Both 2s touch the flag, so each needs one more: this is a 1-1 in disguise.
teach-hole = The lower 1 has its mine to the left or the right of the upper 1. That completes the upper 1, so the whole row behind it is safe.
teach-corner = The 4 can get only one mine from the two cells that the 1 also touches. It needs three more, so its other three cells are mines. As in a 1-2, the other cell of the 1 is then safe.
teach-three-short = Sometimes it takes three numbers. The 3 gets at most one mine from the cells of each 1, so its third is in the corner. Each 1 then has its mine in the shared cells.
teach-three-filled = Now the other way round. Each outer 2 has only one cell that the middle 2 does not touch, so it must put at least one mine beside the middle 2. That fills the middle 2, so its last cell is safe, and the far cell of each outer 2 is a mine.
teach-chain = When no pattern fits, pick a cell, suppose that it is a mine, and follow what each number then needs. If one cannot be met, the cell is safe. Try it on the bottom left cell; then find two mines of the 4.
teach-count-few = Near the end, the count of mines is a clue too. Each highlighted number needs a mine, but only one is left. So they must share it, and all the other cells are safe.
teach-count-many = The same numbers, with three mines left. Now they must use as many as they can.
teach-guess-risk = Guess only when nothing can be proved, and then compare the risks. The 3 has three mines in eight cells, and the 1 has one in eight. Open a cell beside the safer number.
teach-guess-risk-done = That was the best chance. In a game, { $odds } shows the exact risks.
teach-guess-corner = The cells of this 1 are a one in three risk, and those far from it much less. Of those, corners are the likeliest to be blank and open an area. Open a corner.
teach-guess-corner-done = A good guess is safe often, and tells you something when it is.
teach-guess-pair = The two cells on the left hold one mine, and no number can ever tell them apart. Waiting cannot help, so guess there now, before you spend time on the rest.
teach-guess-pair-done = That was a real coin toss, and the lesson let you win it. To have that in your games, { $fair }.
teach-pays-flag = Fast players click less. A flag and a chord are two clicks, so they pay when they open three cells or more. The highlighted 1 shows where a mine is: flag it.
teach-pays-chord = The 1 that is now highlighted touches that flag, and five more cells. Chord on it.
teach-pays-done = Five cells for two clicks.
teach-no-flag = Here a flag and a chord would open one cell for two clicks. Win with a single click.
teach-no-flag-done = After a game, { $ideal } plays its board in the least clicks there are.
teach-chain-row = A chain runs through more numbers. The left 1 and the right 1 share no cell, so together they put two mines in the four corners. Every corner touches the upper or the lower 1, and those need just two mines in all. So the last cell of the lower 1 is safe.
teach-hex-flag = Here a cell touches only six others: two in its own row, two above and two below. The highlighted 1 touches one covered cell. Flag it.
teach-hex-open = The highlighted 1 touches that flag too. It does not touch the covered cell in the bottom row, so it has only one other. Open that.
teach-hex-done = The rules are the same; only the neighbours differ. In a game, the cells that a number counts light up under the cursor.
teach-torus-flag = Here each edge joins the opposite one, and the dim cells around the board repeat the far side. The highlighted 1 is on the right edge, and its mine is across it, on the left. Flag it.
teach-torus-open = The highlighted 1 touches that flag too, so open its other covered cell.
teach-torus-done = A torus has no corners or edges to hide in. In a game, { $centre } turns the board to bring any cell to the middle.
teach-knight-flag = Here a number counts the cells that a chess knight reaches: two one way, and one the other. The highlighted 1 reaches one covered cell. Flag it.
teach-knight-second = The highlighted 2 reaches that flag, and one covered cell. Flag that too.
teach-knight-open = The highlighted 1 reaches your second flag, so open the other cell that it reaches.
teach-knight-done = Cells that lie side by side do not touch here. In a game, the cells that a number counts light up under the cursor.

## The trainer

action-train = Learn and practise
action-lesson = Lessons
action-drill = Drill this game
action-claim = History: this is me
action-zoom_in = Zoom in
action-zoom_out = Zoom out
action-export = Export the game
action-next_jump = Review: next jump
action-next_wasted = Review: wasted click
action-pencil_mine = Pencil: a mine
action-pencil_safe = Pencil: safe
action-erase = Rub out the pencil
action-analyse = Analysis board
action-centre = Centre the view here
action-play_together = Play with a friend
action-club = The club
action-remove_guest = Remove a guest
action-more = Read text that is cut
menu-today = Daily challenges
menu-mistakes =
    { $count } { $count ->
        [one] mistake
       *[other] mistakes
    }
menu-streak =
    { $days } { $days ->
        [one] day
       *[other] days
    }
menu-solved = solved
menu-missed = missed
menu-new = new
menu-about-daily-puzzle = One puzzle a day, the same for everybody. It gets harder from Monday to Sunday.
menu-about-progress = Where your time goes, what to practise, and how far you have come.
menu-about-sitting = Your games since the last break: their bests, where the time went, and what to look at.
menu-about-analysis = A board to think on: set numbers, suppose a mine, and see the odds and the proofs.
menu-about-together = Race a friend, or clear a board together. They paste one line into a terminal, and install nothing.
trainer-puzzles = Rated puzzles
trainer-technique = One technique
trainer-mistakes = Your mistakes
trainer-rush = Rush
trainer-analysis = Set up a position
done-of = { $done } of { $count }
trainer-rating = rating { $rating }
trainer-due = { $count } due
trainer-best = best { $score }
trainer-about-lessons = From what a number means to the hardest patterns, a minute or two each.
trainer-about-puzzles = Positions from real boards, near your rating, leaning to what you are weak at.
trainer-about-technique = Your rating at it is { $rating }: { $solved } solved, { $missed } missed. Left and right choose another.
trainer-about-untried = You have not tried it yet. It has a rating of its own, and counts for the overall one too.
trainer-about-mistakes = Blunders, needless guesses and long pauses from your games. A missed one comes back.
trainer-about-rush = Three minutes of puzzles that get harder. A miss costs ten seconds.
course-basics = The rules
course-patterns = Patterns
course-beyond = Beyond logic
course-shapes = Other shapes
lesson-heading = Lesson { $number }: { $title }
lesson-puzzle = Puzzle { $number } of { $count }:
lesson-not-that = { $why } { $key } shows the move.
objection-mine = That is a mine: opening it would lose the game.
objection-safe = That cell is safe, so it takes no flag.
objection-risk = That cell has a { $risk } chance of a mine.
objection-chord = That number does not have all its flags yet.
objection-other = That does no harm, but is not the move asked for.
lesson-done = Lesson finished!
lesson-next = Next: { $title }.
lesson-last = That was the last lesson. Next come rated puzzles, to keep it sharp.
lesson-game-won = You opened every safe cell.
lesson-game-lost = That was a mine. { $key } takes the move back.
lesson-colours = A coloured cell is counted by the numbers of its colour.
lesson-colours-shared = Each colour marks what its numbers count. Striped cells { $stripes } count for both.
lesson-letters = A cell with a letter is counted by the numbers with that letter.
lesson-letters-shared = Each letter marks what its numbers count. Cells marked & count for both.
lesson-learnt = What you learnt:
lesson-course-done = The whole course is finished!
lesson-progress = { $done } of { $count } lessons
lesson-slips =
    { $count ->
        [0] Not one slip.
        [1] One slip.
       *[other] { $count } slips. Once more would make it stick.
    }
lesson-on-a-real-board = now find it on a piece of a real board.
lesson-hex = Hexagons
lesson-torus = The torus
lesson-knight = Knight's moves
puzzle-task = Mark what the numbers prove: { $open } or a click for safe, { $flag } or a right click for a mine.
puzzle-dashes = A dash is an open cell whose number is left out.
puzzle-left = { $count } to mark
puzzle-left-any = { $count } or more to mark
puzzle-mines-left = Mines left: { $count }
puzzle-solved = Solved!
puzzle-was = It was "{ $technique }".
puzzle-missed = Not proved.
puzzle-wrong = Wrong.
puzzle-could-be-mine = That cell could be a mine: the mines shown here fit every number.
puzzle-could-be-safe = That cell could be safe: the mines shown here fit every number without it.
puzzle-is-mine = The numbers prove that cell a mine. The steps show how.
puzzle-is-safe = The numbers prove that cell safe. The steps show how.
puzzle-rated =
    This puzzle is rated { $rating }.
    Your overall rating: { $overall }. At "{ $technique }": { $own }.
puzzle-heading = { $title }: rating { $rating }
puzzle-analyse-gives-up = The analysis board shows the answer, so this counts as a miss. Press again to accept.
puzzle-your-ratings = Your ratings
puzzle-overall = overall
drill-heading = Mistake { $number } of { $count }
drill-comes-back = This one will come back.
drill-source = { $game }, move { $step }.
drill-game = Game { $number } of { $date }
drill-this-game = This game
drill-blunder = In the game you opened { $cell }, which the numbers prove to be a mine.
drill-guess = In the game you guessed at { $cell }, while a cell here was safe.
drill-pause = In the game you stopped for a long time before you opened { $cell }.
drill-marked-cell = the cell marked { $mark }
drill-some-cell = a cell
drills-none = No mistakes are due. They come from your finished games, so play a few and look again.
drills-none-in-game = This game has no blunder, needless guess or long pause to drill.
drills-done = That was all: { $solved } of { $count } solved.
drills-finding = Looking for mistakes...
rush-heading = Rush  { $clock }  Score { $score }
rush-intro = Solve as many as you can in three minutes. Mark every cell that must be safe or a mine. One wrong mark costs ten seconds, and brings the next puzzle.
rush-missed = Missed: ten seconds off. This is the right answer.
rush-score = Score: { $score }. Missed: { $missed }.
rush-best = Your best: { $score }.
rush-record = That is your best yet!
rush-over = The rush is over.
rush-hardest = The hardest that you solved is rated { $rating }.
rush-best-before = Your best before: { $score }.
bar-safe = safe
bar-mine = mine
bar-show = show me
bar-next = next
bar-next-puzzle = next puzzle
bar-give-up = give up
bar-try-again = try again
bar-skip-rush = skip, -10 s
bar-lessons = lessons
bar-next-cell = next cell
bar-pencil = pencil
bar-steps = the steps
bar-lesson = lesson
bar-drill = practise
bar-progress = progress
bar-sitting = sitting
bar-puzzles = puzzles
bar-drop-focus = drop focus
bar-focus = focus
bar-start = start
bar-again = again
bar-missed = go through the missed
bar-mine-name = this is me
bar-not-mine = not me
bar-examples = details
bar-zoom-in = zoom in
bar-zoom-out = out
bar-earlier = earlier
bar-later = later
bar-games = its games
bar-chart = its chart
bar-see-it = see the moment
bar-export = export
bar-next-jump = next jump
bar-next-wasted = next wasted
bar-report = time and splits
bar-next-place = next place
bar-watch-least = watch the least
bar-watch-own = watch the game here
bar-suppose-mine = if a mine
bar-suppose-safe = if safe
bar-best-move = best move
bar-copy = copy
bar-count-up = count up
bar-unsuppose = suppose nothing
bar-cover-all = cover all
bar-analyse = analyse
bar-nudge = nudge
bar-centre = turn to here
bar-ready = ready
bar-show-chart = chart
bar-next-player = next player
bar-start-now = start now
bar-not-ready = not ready
bar-lobby = lobby
bar-leave-room = leave
bar-race-ghost = race it
bar-watch = watch
bar-table = the table
bar-own-game = own game
bar-walk-in = walk in
bar-club = club
bar-close-room = close room
bar-copy-invitation = copy line
bar-remove = remove
bar-read-all = read all
progress-budget =
    { $count ->
        [one] Where the time goes in your last win
       *[other] Where the time goes: the mean of your last { $count } wins
    }
progress-career = Seconds a win, over the whole career
progress-sum = Sum of your three bests: { $time }
progress-title = Progress: { $board }
progress-advice = What to practise
progress-advice-from-games = What to practise, from your last { $count } tries
progress-advice-from-wins = What to practise, from your last { $count } wins
progress-a-game = { $often } a game
progress-by-technique = How long a move takes you, by its technique
progress-by-depth = By the clues that it needs
progress-rate-note = The win rate and streaks leave out single replays, which may be only the wins.
claimed = The games of { $player } are now yours.
unclaimed = The games of { $player } are no longer yours.
solve-proved = Proved safe (ok): { $safe }. Proved mines (*): { $mined }.
solve-exact = Percentages are exact odds.
solve-estimates = Percentages are estimates, since exact counting passed its budget.
solve-guess = Best move (>): { $cell }; { $reason }
solve-safe = Best move (>): { $cell }, which is safe.
solve-done = Nothing is left to open.
solve-other-shape = it says that its shape is { $shape }, and --shape says otherwise
info-too-large = ZiNi, the logic and the share code are left out past 256x256
info-board =
    { $count ->
        [one] { $size } with 1 mine
       *[other] { $size } with { $count } mines
    }
info-start = Start
info-openings = Openings
info-islands = Islands
info-least-clicks = Least clicks
info-logic = Logic
info-stalls = Stalls
info-share-code = Share code
info-date = Date
info-solved-bbbv = Solved 3BV
info-clicks = { $left } left, { $right } right, { $double } double
info-no-zini = ZiNi is defined only for the square, and is left out
printed-mines-left = Mines left
printed-rating = Rating
printed-safe = Safe
printed-mines = Mines
printed-no-mistake = this game has no such mistake to make a puzzle of
simulate-won =
    { $count ->
        [one] Won { $wins } of 1 game: { $rate } (95% interval { $low } to { $high })
       *[other] Won { $wins } of { $count } games: { $rate } (95% interval { $low } to { $high })
    }
simulate-took = { $seconds } s, at { $pace } a second
simulate-seed = { $took }, from seed { $seed }
import-imported =
    { $count ->
        [one] Imported 1 game
       *[other] Imported { $count } games
    }
import-removed =
    { $count ->
        [one] Removed 1 game
       *[other] Removed { $count } games
    }
import-already-there = { $count } already there
import-other-players = { $count } of other players
import-failures = { $count } failed
import-failed = Failed: { $path }: { $error }
import-more-players = And { $count } more; `minesweeper players` lists them all.
import-see-progress = `minesweeper progress` shows what these games say.
import-not-a-replay = it is not a replay; AVF, RMV, EVF, EVFS and RAWVF files can be imported
import-nothing-opened = no cell is opened in it
import-none-found = found no AVF, RMV, EVF, EVFS or RAWVF file there
import-none-read = no replay could be read
players-how-to-claim = If a name is yours, claim it with `minesweeper players --mine NAME`. Its games then count as your own.
players-none = No game has been imported. `minesweeper import FOLDER` brings your replays in.
players-no-match = no player's name contains "{ $text }"; `minesweeper players` lists them
players-you = you
players-split = These names are now separate players, and all still yours: { $names }. To give one up, run `minesweeper players --not-mine NAME`.
part-clicking = Clicking
part-about-clicking = opening cells, at your pace for the next cell
part-travel = Travel
part-about-travel = what longer distances add
part-flags = Flags
part-about-flags = placing flags that were right
part-wasted = Wasted
part-about-wasted = the delay from clicks that did nothing
part-patterns = Patterns
part-about-patterns = what harder moves add to simple ones
part-pauses = Pauses
part-about-pauses = long waits that none of those explains
part-other = Other
part-about-other = the rest
part-total = Total
path-length = { $length } cell widths
habit-chord = That number's flags do not match it, so the chord did nothing.
habit-nothing = There was nothing to open there. Look first, then click.
habit-left = You jumped away while the marked cells were safe.
habit-clean = Clear the board with no click that does nothing.
habit-close = Open what is safe beside you before you move far.
habit-technique = Clear the board, and look out for "{ $technique }". Each one is timed.
habit-steady = Keep moving: where nothing comes at once, go on to another place.
habit-patient = Open every safe cell before you guess.
habit-careful = Before each click, check the numbers beside the cell.
habit-was-technique = That was "{ $technique }". It took { $time } longer than a simple move.
habit-paused = You stopped there for { $time }.
habit-guessed = That was a guess with a risk of { $risk }, and safe moves would have settled it.
habit-title = Drill: { $board }
habit-usual = Your usual, for { $name }: { $rate }.
habit-not-kept = This score is not kept, since the game had help.
habit-too-short = That game ended too early for a score.
weakness-technique = extra time on "{ $technique }"
weakness-detours = detours
weakness-wasted = wasted clicks
weakness-pauses = long pauses
weakness-guesses = needless guesses
weakness-blunders = proved mines opened
a-move = { $figure } a move
a-game = { $figure } a game
exported = Saved as { $file }. A friend races it with: minesweeper race FILE
export-failed = The game was not exported: { $cause }
report-budget = Where the time went
report-splits = 3BV a second, over each fifth of the board
report-jumps = Jumps of four cells or more: { $count }, of which { $returns } went back to a cell left behind.
report-path = The pointer travelled { $length } cell widths.
report-survival = The chance that all its needless guesses came off was { $chance }.
lost-opens = opens
lost-flags = flags
lost-chords = chords
lost-own = Played: { $count }
lost-least = Least: { $count }
lost-totals = Clicks in this game: { $own }. The least, with all mines known: { $least }.
lost-place = Place { $number } of { $count }, rows { $rows } and columns { $cols }: { $lost } more than the least.
lost-none = No place took more than the least.
analysis-too-large = The analysis board goes up to 256x256.
analysis-no-reason = No short reason was found.
analysis-impossible = No layout fits.
analysis-supposing = If what you suppose is so,
analysis-empty = Type a digit to set a number, or paste a position. + and - change the count of mines.
analysis-as-left = This is the board as you left it. { $key } goes back to how it began.
analysis-guess = No cell is safe. { $mark } is the best guess, and { $key } says why.
analysis-safe = The ticked cells are safe. { $key } proves the cursor's cell, or else the easiest.
analysis-follows = the other cells with a ? follow: { $safe } safe, { $mined } mined.
analysis-broken =
    { $count ->
        [0] The count of mines
        [1] The marked number
       *[other] The marked numbers
    } cannot be met, and { $key } shows why.
analysis-needs-a-terminal = the analysis board needs a terminal; `solve` prints what follows from a position
how-open = press { $key }, or click it
how-flag = move to it with the arrows and press { $key }, or right-click it
how-chord = press { $key } on the number itself, or click it
how-fair = press { $key } there and set Guesses to fair
how-line-open = type its row and column
how-line-flag = type f with its row and column
how-line-chord = type c with the number's row and column
how-line-fair = start with --guesses fair
how-line-centre = a key of the full screen
rating = { $rating } +/-{ $margin }
learnt-numbers = A number counts the mines in the cells that touch it.
learnt-all-mines = If a number has just as many covered cells as it needs mines, they are all mines.
learnt-all-safe = Once a number has all its mines, its other cells are safe.
learnt-chords = A chord opens everything around a number that has all its flags.
learnt-first-win = The two simple rules can win a whole board. Harder boards need the patterns that come next.
learnt-1-1 = When all the cells of one 1 touch a second 1, they share a mine. So the other cells of the second 1 are safe.
learnt-1-2 = Beside a 1, a 2 has a mine in its far cell, and the far cell of the 1 is safe.
learnt-1-2-1 = Along a wall, the mines of a 1-2-1 are opposite the 1s.
learnt-1-2-2-1 = Along a wall, the mines of a 1-2-2-1 are opposite the 2s.
learnt-reduction = Take the known mines off each number, and the same patterns show.
learnt-hole = A number in a hole gets its mines from the wall, so the row behind it is safe.
learnt-corner = At a corner, a small number limits what a large one can get from the shared cells.
learnt-three-clues = Numbers that share no cell can be added up, and compared with a third.
learnt-chain = Compare sums of numbers, or suppose a cell and follow it until a number breaks.
learnt-mine-count = Near the end, the count of mines is one more number to compare with.
learnt-guessing = Guess only when you must, where the risk is low, and take a coin toss early.
learnt-clicking = A flag and a chord pay only when they open three cells or more.
learnt-hex = On hexagons a cell touches six: two in its row, two above and two below.
learnt-torus = On a torus there are no edges: what leaves on one side comes back on the other.
learnt-knight = With knight's moves, a number counts cells two one way and one the other, and none beside it.
learning-summary = Rating { $rating }. Lessons finished: { $done } of { $count }. Daily puzzles solved: { $dailies }.
learning-rushes = Best rush: { $best }. The latest, newest first: { $latest }.
learning-over-time = Your rating over time
learning-techniques = Techniques, from weakest to strongest
learning-solved = { $solved } of { $count } solved
learning-none = Rated puzzles give each technique a rating. { $key } opens the trainer.
touch-square = A number counts the mines in the eight cells around it.
touch-hex = Hexagons: a number counts the six cells around it. Every other row sits half a cell to the right.
touch-torus = A torus: each edge joins the opposite one, so every number counts eight cells.
touch-knight = Knight's moves: a number counts the cells that a chess knight reaches from it.
room-host = Host
room-race = Race
room-coop = Co-op
room-mode = Mode
room-logic = How tricky
room-address = Address
room-make-anew = make a new one
room-invitation = Invitation
room-match = The match
room-end-match = End this match
room-title = { $mode }: { $board }
room-watching = Watching { $name }
room-next = Next match: { $mode }, { $board }.
room-players = Players: { $count }
room-you = { $name } (you)
room-ready = ready
room-team = Team
room-is-frozen = frozen
room-away = away
room-wins =
    { $count ->
        [one] 1 win
       *[other] { $count } wins
    }
room-cells =
    { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }
room-about-race = In a race, everybody clears a copy of the same board. If you open a mine you must wait five seconds, then ten, and so on. The first to finish wins, and the others get some time to finish too.
room-about-coop = In co-op, you clear one board together, with three lives for all of you.
room-about-invitation = Make a new line to send, so that the old one stops working.
room-about-address = This computer has several addresses. If your friend cannot connect, try another.
room-about-logic = How hard you must think to clear the board. "Any" leaves that to chance.
room-about-level = The size of the board. Everybody gets the same one, and nobody has to guess.
room-invite = Send this line to a friend on your network, to paste into a terminal:
room-invite-here = Paste this line into another terminal. It works only on this computer:
room-first-question = The first time, your friend is asked whether to connect, and types yes if the question has this code: { $fingerprint }
room-own-mend = If the connection breaks, type reset to mend your terminal.
room-mend = If their connection breaks, typing reset mends their terminal.
room-private-line = If you are cut off, get back with: { $line }
room-fingerprint = Host key: { $fingerprint }
room-copied = The line is copied, if your terminal allows that.
room-new-invitation = The invitation is a new one now. Those who are here stay.
room-confirm-invitation = The line that you have sent will stop working. Press it again to go on.
room-guest-is-removed = They are removed, but can come in again.
room-confirm-close = That sends your guests away. If you are sure, press the same key again.
room-name = What is your name?
room-no-name = Type a name first.
room-name-keys = Enter joins, and Ctrl-C leaves.
room-needs-two = A match needs at least two players.
room-say-ready = Press { $key } when you are ready.
room-begins-without-you = The match begins in { $seconds } s. Press { $key } to play in it.
room-one-is-ready = { $name } is ready. Press { $key } when you are.
room-waiting-for = Waiting for { $names }.
room-waiting-for-many = Waiting for { $count } players.
room-match-goes-on = A match is being played, and its clock runs on.
room-countdown = It begins in { $seconds }
room-lives = Lives: { $lives }
room-no-aids = A match has no hints, odds or pause.
room-frozen = You hit a mine, and are frozen for { $seconds } s.
room-hit = { $name } hit a mine. Lives left: { $lives }.
room-is-away = { $name } has left. Their seat is kept for them.
room-you-hit = You hit a mine. Lives left: { $lives }.
room-overtaken = Another player had just changed that, so your move was not made.
room-first-finished = { $name } has finished. You have { $seconds } s left.
room-you-finished = You finished in { $time } s. The others have { $seconds } s left.
room-came-late = You are watching this match, and can play the next.
room-race-won = { $name } won in { $time } s.
room-coop-won = You cleared it together in { $time } s.
room-out-of-lives = The third mine ended the match: { $name } hit it.
room-unfinished = The match ended with the board unfinished.
room-chart = Cleared over time
room-result = { $name }: { $figure }, mines hit: { $mines }
room-board-code = Play it again, if you have the game: minesweeper --board { $code }
room-not-invited = That invitation is wrong, or no longer good. Ask the host for the right line.
room-full = The room is full: it holds 32 players.
server-too-busy = The server is too busy. Try again later.
room-name-in-use = That name is taken. If it is yours, come back with the same ssh key, or with the line that you were shown.
room-removed = The host has removed you from the room.
room-replaced = You have come in again from elsewhere, so this line is closed.
room-closed = The host has closed the room.
room-guest-crashed = Your screen has failed, but you can join again. The cause is in the host's failures.log.
room-broken = The room has broken down, and is closed. The cause is in the host's failures.log.
room-you-closed = The room is closed.
club-today = Today
club-week = This week
club-yesterday = Yesterday
club-last-week = Last week
club-rivals = Head to head
club-matches = Matches
club-top-of = { $heading }: the best of { $count }
club-nobody-yet = Nobody has finished yet.
club-nothing-yet = There is nothing here yet.
club-hits = Hits
club-days = Days
club-points = Points
club-you-won = You won
club-they-won = They won
club-best-first = Players, best first
club-daily = Today's board
club-clock-runs = clock running
club-own-game = Play on your own
club-game-waits = a game waits
club-open-room = Open a room
club-results = All results
club-membership = Your pass and time zone
club-rooms = Open rooms: { $count }
club-room-playing = playing
club-room-of = { $state }, { $count } in it
club-here = Here now: { $names }
club-and-more = { $names } and { $more } more
club-about-daily = You have one try at the board that all members get today. It needs no guess. A mine freezes you for a while, and nothing stops the clock.
club-about-running = Your try has begun, and its clock is running. Go on with it.
club-about-finished = You have had today's try. Now you can watch anybody's, or race it.
club-about-own-game = The whole game is yours here: every board, hints, lessons, the campaign and the coach, with your own history and settings.
club-about-open-room = A race or co-op with whoever is here. The others see your room, and can walk in.
club-about-results = The whole tables, your score against each member, and the latest matches.
club-about-membership = How to come back, make a new pass, set your time zone, or take your history home.
club-about-room = { $title }, with { $names }.
club-about-day = A finisher gets a point, and one more for each finisher that they beat. Hits are the mines that they opened.
club-about-week = A week runs from Monday to Sunday, and adds up each member's best five days.
club-about-rivals = The races in rooms in which one of you finished before the other.
club-about-matches = The latest matches in the rooms of the club.
club-finished = You finished in { $time } s, and are number { $place } of { $count } so far.
club-finish-first = Only those who have finished that board can see it.
club-no-aids = The club's board has no hints, odds, undo or pause.
club-day-is-over = That day is over, and there is a new board.
club-cannot-save = The club cannot save just now, and keeps trying. Tell whoever runs it.
club-keep-pass = Save this command, and show it to nobody. It has your pass:
club-pass-unknown = Your pass, in place of PASS, works anywhere. If it is lost, make a new one:
club-come-back = From this computer, your ssh key is enough:
club-take-home = To take your history home:
club-key-added = This computer's ssh key is now yours too: { $line }
club-zone = Time zone
club-which-zone = Which large city has your time?
club-zone-keys = Type one, such as Tokyo, or hours from UTC, such as +8. Esc goes back.
club-no-such-zone = No zone has that name. Try your capital, or hours such as +8 or -3:30.
club-new-pass = Make a new pass
club-confirm-pass = Your old pass will stop working. Press it again to go on.
club-forget-keys = Forget other computers' keys
club-confirm-keys = Those computers will need your pass. Press it again to go on.
club-not-known = The club does not know you. A member comes back as NAME@ with the ssh key that joined, or as PASS@ from anywhere. To join, ask for the current invitation.
club-name-in-use = That name is taken. If it is yours, come back with your ssh key or your pass.
club-too-many-members = The club is full: it has room for { $most } names.
club-too-many-here = The club is busy: { $most } can be here at once. Try again later.
club-too-many-joining = Too many are joining just now. Try again soon, or give your name as INVITATION+NAME@.
club-removed = You have been removed from the club.
club-idle = You were idle for an hour, so you are logged out. Your game is kept.
club-closed = The club has stopped for now. Your game is kept.
club-only-history = A club runs no command but `history`. To play, log in from a terminal with no command.
club-history-needs-file = The history is a file, so send it to one, without -t: ssh ... history > history.sqlite
club-history-busy = Your history is already being sent. Wait for that to end.
club-invite = Send this line to those who may join, to paste into any terminal:
club-serving = The club in { $folder } is open. Its date is { $date }, and its daily board: { $board }.
club-member-removed = { $name } is removed. Their history stays in { $folder }.
    They could join again by the invitation, unless you run: minesweeper club invite --new --folder "{ $club }"
club-backed-up = The club is copied to { $folder }. To restore it, serve that folder with the same options.
club-keys = Keys
club-last-seen = Last seen
club-joined = Joined
club-new-member = { $name } is a new member.
club-log-started = { $name } began the board of { $date }.
club-log-finished = { $name } finished the board of { $date } in { $time } s.
board-over-limit = Boards here go up to { $side }x{ $side }.
menu-about-club = The club's board of the day, its tables and its rooms.
room-needs-terminal = This is a game of Minesweeper, and needs a terminal. Run ssh in one, with no command after the address.
room-bad-terminal = Your terminal says TERM={ $term }, which cannot move the cursor, so it cannot show the game. Use another, or if it can, put TERM=xterm before ssh.
room-port-in-use = { $address } is in use by another program. Choose another port with --listen, or with listen in the config.
room-cannot-listen = Cannot listen on { $address }: { $cause }
room-bad-address = "{ $address }" is no address to listen on. Use ADDRESS:PORT, such as 0.0.0.0:2222.
room-bad-key = Cannot use the host key { $path }: { $cause }
room-joined = { $name } has joined.
room-left = { $name } has left.
room-started = A match has begun: { $names }.
room-no-folder = There is no folder to keep the host key in. Set HOME or XDG_DATA_HOME.
room-seconds = { $seconds } s
whole-text = The whole text

## Riddles

menu-campaign = Campaign of riddles
menu-about-campaign = Small boards with few clues, no clock and no luck. Each chapter brings a new idea.
bar-go-on = go on
bar-rub-out = rub out
bar-mark-lit = mark them
bar-open-lit = open them
bar-make-move = do it
bar-save-file = save as a file
bar-next-clue = next clue
step-alone = Why:
number-of-row = the { $number } of row { $row }
number-of-column = the { $number } of column { $col }
number-of-region = the { $number } of region { $letter }
number-of-board = the count of mines
riddle-daily = Daily riddle
riddle-endless = Endless riddles
riddle-unnamed = A riddle, { $logic }
riddle-number =
    { $count } { $count ->
        [1] mine
       *[other] mines
    } in the cells that touch this number
riddle-cross =
    { $count } { $count ->
        [1] mine
       *[other] mines
    } within two cells along its row and column
riddle-wide =
    { $count } { $count ->
        [1] mine
       *[other] mines
    } in the 5x5 around it
riddle-row =
    { $count } { $count ->
        [1] mine
       *[other] mines
    } in row { $row }
riddle-column =
    { $count } { $count ->
        [1] mine
       *[other] mines
    } in column { $col }
riddle-region =
    { $count } { $count ->
        [1] mine
       *[other] mines
    } in region { $letter }
riddle-count =
    { $count } { $count ->
        [1] mine
       *[other] mines
    } on the whole board
riddle-clue =
    { $counts }{ $cells ->
        [0] . Nothing is left to find here.
        [1] : { $need } still hidden, in 1 cell.
       *[other] : { $need } still hidden, in { $cells } cells.
    }
riddle-nudge =
    { $count ->
        [1] look at the lit clue.
       *[other] the { $words } lit clues are all that it takes.
    }
riddle-nudge-count =
    take the lit { $count ->
        [1] clue
       *[other] clues
    } together with the mines that are left.
riddle-nudge-suppose = { $look } Suppose a cell, and see what breaks.
riddle-slip = A slip, so the move was not made.
riddle-could-be-mine = That cell could be a mine: the mines shown here fit every clue.
riddle-could-be-safe = That cell could be safe: the mines shown here fit every clue.
riddle-not-alone = That clue settles nothing by itself yet.
riddle-dash = A dash is safe, and hides its number.
riddle-gap = The cursor is on a gap: there is no cell here.
riddle-pencil-breaks = Your pencil marks break a clue. If they all follow from the first, that cell is the opposite of its mark.
riddle-slips = Slips: { $count }
riddle-perfect = Perfect!
riddle-perfect-about = No slip, and no hint.
riddle-solved-about =
    It took { $slips } { $slips ->
        [1] slip
       *[other] slips
    } and { $hints } { $hints ->
        [1] hint
       *[other] hints
    }. With neither, it would be perfect.
riddle-confirm-restart = Press again to begin this riddle anew.
riddle-saved = Saved as { $file }. A friend plays it with: minesweeper riddle FILE
riddle-not-saved = The riddle was not saved: { $cause }
map-title = Riddles
map-title-with = Riddles: { $progress }
map-progress = { $done } of { $count } solved
map-key = { $next } next  { $solved } solved  { $perfect } perfect  { $boss } boss
map-perfect = perfect
map-solved-count = { $count } solved
map-teaches = A small one that teaches the idea of its chapter.
map-boss = The boss of its chapter.
map-logic = Difficulty: { $logic }.
map-about-begun = It is as you left it.
map-about-solved = Solved, but not yet perfect.
map-about-daily = One riddle a day, the same for everybody. It gets harder from Monday to Sunday.
map-about-endless = Fresh riddles with every kind of clue, for as long as you like.
map-closed =
    This chapter opens after { $count } more { $count ->
        [1] riddle
       *[other] riddles
    } of "{ $name }".
map-opened = That opens the chapter "{ $name }".
map-finished = That finishes "{ $name }"!
map-chapter = Chapter { $number }: { $name }
map-chapter-done = Chapter finished!
map-chapter-perfect = You solved all { $count }, and { $perfect } perfectly.
map-next-chapter = Next:
map-all-done = The whole campaign is finished!
map-all-done-about = The daily riddle and the endless ones are on the map.
line-no-riddle = There is no such riddle. Type riddles for the list.
line-riddles-how = Type riddle for the next one, or riddle 1-2, riddle daily or riddle endless.
line-riddle-how = Type ROW COL for a cell that is proved safe, f ROW COL for a mine, or help.
line-riddle-next = Type next for another riddle, r to try this again, or back for your game.
line-no-next-riddle = No riddle follows this one. Type riddles for the list.
line-riddle-slip = A slip: nothing proves that. Every clue also fits mines at: { $places }.
line-riddle-nudge = Hint: it takes { $clues }. Type hint again for the proof.
line-only-in-riddles = That command is for riddles. Type riddle to play one.
line-riddle-help =
    Open every safe cell. A move that the clues do not prove is a slip.
    In the grid, * is covered, after its region's letter if it has one. - has no number. +3+ counts two cells each way along its row and column, and (3) the 5x5 around it.
    ROW COL: open a cell. On a clue: settle what it settles by itself.
    f ROW COL: mark a mine.
    pencil mine ROW COL, pencil safe ROW COL: make or rub out a note.
    clues: read out each clue with its covered cells.
    look ROW COL, row ROW, status: read out a cell, a row, or the board.
    hint: name the clues that matter, and then give the proof.
    undo: take a move back. r: begin anew. back: return to your game. q: quit.
say-gap = no cell
say-pencilled =
    pencilled as { $mine ->
        [1] a mine
       *[other] safe
    }
say-cross = cross { $number }
say-wide = wide { $number }
say-needs = It needs { $need } more, among: { $places }.

## The campaign

chapter-one-at-a-time = One at a time
idea-one-at-a-time = Nothing here is luck: a move counts only if the numbers prove it. A number counts the mines in the cells around it. Open every cell that must be safe, and mark the mines if you like.
named-first-step = First step
named-cushion = Cushion
named-diamond = Diamond
named-stairs = Stairs
named-cottage = Cottage
named-heart = Heart
named-mushroom = Mushroom
named-doughnut = Doughnut
named-castle = Castle

chapter-two-together = Two together
idea-two-together = No number settles anything alone here. Compare two that share cells: if one puts enough mines in the shared cells to fill the other, the other cells of that one are safe.
named-neighbours = Neighbours
named-egg = Egg
named-bow-tie = Bow tie
named-cup = Cup
named-arrow = Arrow
named-bell = Bell
named-fish = Fish
named-sailboat = Sailboat
named-owl = Owl

chapter-dashes = Dashes
idea-dashes = Some safe cells show only a dash when you open them. A dash tells you nothing, so make the most of the numbers that you have.
named-hush = Hush
named-raindrop = Raindrop
named-moon = Moon
named-kite = Kite
named-hourglass = Hourglass
named-ghost = Ghost
named-cloud = Cloud
named-mask = Mask
named-skull = Skull

chapter-the-count = The count
idea-the-count = The count of mines left, at the top, is a clue too. If the numbers use up all those mines, every other cell is safe.
named-pocket-money = Pocket money
named-coin = Coin
named-islands = Islands
named-purse = Purse
named-key = Key
named-abacus = Abacus
named-crown = Crown
named-scales = Scales
named-treasure-chest = Treasure chest

chapter-lines = Lines
idea-lines = A total at the left counts the mines in its whole row, and one on top those in its column. Point at a total, or press { $next }, to light its cells.
named-shelf = Shelf
named-window = Window
named-ladder = Ladder
named-flag = Flag
named-bridge = Bridge
named-pyramid = Pyramid
named-fir-tree = Fir tree
named-lighthouse = Lighthouse
named-skyline = Skyline

chapter-regions = Regions
idea-regions = Cells with the same letter and colour form a region. Its total, beside the board, counts the mines in all of them.
named-two-fields = Two fields
named-tricolour = Tricolour
named-target = Target
named-tulip = Tulip
named-pinwheel = Pinwheel
named-ice-cream = Ice cream
named-butterfly = Butterfly
named-yin-and-yang = Yin and yang
named-stained-glass = Stained glass

chapter-honeycomb = Honeycomb
idea-honeycomb = These cells are hexagons, so a number counts only the six around it. Point at a number to light them.
named-cell = Cell
named-honey-drop = Honey drop
named-triangle = Triangle
named-grapes = Grapes
named-wreath = Wreath
named-bee = Bee
named-turtle = Turtle
named-snowflake = Snowflake
named-queen-bee = Queen bee

chapter-crosses = Crosses
idea-crosses = A number between plus signs is a cross. It counts the two nearest cells each way along its row and its column, and none on a diagonal. Point at it to light them.
named-plus = Plus
named-first-aid = First aid
named-compass = Compass
named-clover = Clover
named-sword = Sword
named-anchor = Anchor
named-aeroplane = Aeroplane
named-crossroads = Crossroads
named-windmill = Windmill

chapter-far-sight = Far sight
idea-far-sight = A number in brackets is wide. It counts every cell up to two steps away, which is the 5x5 around it. Point at it to light them.
named-lookout = Lookout
named-eye = Eye
named-lamp = Lamp
named-spectacles = Spectacles
named-umbrella = Umbrella
named-planet = Planet
named-balloon = Balloon
named-rocket = Rocket
named-sun = Sun

chapter-three-at-once = Three at once
idea-three-at-once = Sometimes it takes three numbers. Find two that share no cell, and add up their mines. Then compare the pair with a third number that shares cells with both.
named-trio = Trio
named-acorn = Acorn
named-trident = Trident
named-cat = Cat
named-traffic-light = Traffic light
named-shell = Shell
named-crab = Crab
named-teapot = Teapot
named-elephant = Elephant

chapter-what-if = What if
idea-what-if = When no comparison works, suppose. The key "{ $mine }" pencils a mine, and "{ $safe }" a safe cell. Pencil one, and then all that must follow. If a number turns red, your first mark was wrong.
named-maybe = Maybe
named-question = Question
named-knot = Knot
named-maze = Maze
named-candle = Candle
named-web = Web
named-chess-knight = Chess knight
named-crystal-ball = Crystal ball
named-sphinx = Sphinx

chapter-everything = Everything
idea-everything = From here on, any clue can meet any other. Point at a clue whenever you forget what it counts.
named-sampler = Sampler
named-lantern = Lantern
named-whale = Whale
named-robot = Robot
named-royal-jelly = Royal jelly
named-invader = Invader
named-pagoda = Pagoda
named-phoenix = Phoenix
named-the-mine = The mine
