# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_minesweeper_global_optspecs
    string join \n plain json speak theme= lang= config= level= size= shape= mines= seed= first-click= no-guess classic logic= guesses= daily= board= h/help V/version
end

function __fish_minesweeper_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_minesweeper_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_minesweeper_using_subcommand
    set -l cmd (__fish_minesweeper_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c minesweeper -n "__fish_minesweeper_needs_command" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_needs_command" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_needs_command" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_needs_command" -l level -d '9x9 or 8x8 with 10 mines, 16x16 with 40, 30x16 with 99, or 30x20 with 130 and evil logic' -r -f -a "beginner\t''
beginner-8x8\t''
intermediate\t''
expert\t''
evil\t''"
complete -c minesweeper -n "__fish_minesweeper_needs_command" -l size -d 'A custom size, up to 4096x4096' -r
complete -c minesweeper -n "__fish_minesweeper_needs_command" -l shape -d 'Which cells touch; each shape has its own mine counts for the levels [default: square]' -r -f -a "square\t''
hex\t''
torus\t''
knight\t''"
complete -c minesweeper -n "__fish_minesweeper_needs_command" -l mines -d 'The number of mines [default: to suit the size]' -r
complete -c minesweeper -n "__fish_minesweeper_needs_command" -l seed -d 'Deal from this seed; each further board takes the next' -r
complete -c minesweeper -n "__fish_minesweeper_needs_command" -l first-click -d 'Whether the first cell is a zero, or merely safe [default: opening]' -r -f -a "opening\t''
safe\t''"
complete -c minesweeper -n "__fish_minesweeper_needs_command" -l logic -d 'Deal no-guess boards that take exactly this logic' -r -f -a "easy\t''
medium\t''
hard\t''
evil\t''"
complete -c minesweeper -n "__fish_minesweeper_needs_command" -l guesses -d 'fair makes a forced guess safe; strict also makes any other a mine [default: luck]' -r -f -a "luck\t''
fair\t''
strict\t''"
complete -c minesweeper -n "__fish_minesweeper_needs_command" -l daily -d 'The no-guess board of a day, today unless given as YYYY-MM-DD' -r
complete -c minesweeper -n "__fish_minesweeper_needs_command" -l board -d 'Play this board: a file, -, a game ID, a PTTACG link, or a number in the history' -r -F
complete -c minesweeper -n "__fish_minesweeper_needs_command" -l plain -d 'Play line by line: for dumb terminals, bots and screen readers'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -l json -d 'With --plain: print a JSON object for each command'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -l speak -d 'With --plain: say what happens in sentences, and print no grid'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -l no-guess -d 'Deal boards that logic alone clears'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -l classic -d 'Deal random boards, which may need a guess (the default)'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -s V -l version -d 'Print version'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -f -a "campaign" -d 'Play the campaign of riddles: small boards, few clues, no clock'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -f -a "riddle" -d 'Play or print a riddle: from a file, the daily, or fresh ones'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -f -a "train" -d 'Learn: lessons, rated puzzles, your own mistakes, and a rush'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -f -a "host" -d 'Open a room for a race or co-op, which friends join with ssh'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -f -a "club" -d 'Serve a club over ssh, with the whole game and a daily table'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -f -a "puzzle" -d 'Print puzzles: fresh ones, or those of a game\'s mistakes'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -f -a "generate" -d 'Print the boards that playing the same options would give'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -f -a "solve" -d 'Show a position\'s safe cells, mines, odds and best move'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -f -a "simulate" -d 'Let the solver play, and report its win rate'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -f -a "info" -d 'Print the figures of a board or a replay'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -f -a "review" -d 'Replay a game with its moves graded'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -f -a "analyse" -d 'Edit a position, suppose cells, and see odds and proofs'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -f -a "race" -d 'Play a replay\'s board against that replay'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -f -a "import" -d 'Add replays from other programs to the history'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -f -a "players" -d 'List the players of imported games, or say which are you'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -f -a "progress" -d 'Show how you are doing, and what to practise'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -f -a "sitting" -d 'Sum up your games since the last break of an hour'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -f -a "export" -d 'Write a board or a replay'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -f -a "stats" -d 'Print your records'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -f -a "history" -d 'List the games that you have played or imported'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -f -a "config" -d 'Print the default config, with its path'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -f -a "completions" -d 'Print completions for a shell'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -f -a "man" -d 'Print the man page'
complete -c minesweeper -n "__fish_minesweeper_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand campaign" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand campaign" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand campaign" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand campaign" -l json -d 'List the riddles in order, with how you have done'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand campaign" -l plain -d 'Play line by line'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand campaign" -l speak -d 'With --plain: say what happens in sentences, and print no grid'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand campaign" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand riddle" -l size -d 'Up to 16x16' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand riddle" -l shape -d 'Which cells touch' -r -f -a "square\t''
hex\t''
torus\t''
knight\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand riddle" -l logic -d 'The logic of its hardest round' -r -f -a "easy\t''
medium\t''
hard\t''
evil\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand riddle" -l clues -d 'The kinds of clue that it must need besides numbers, with commas' -r -f -a "lines\t''
regions\t''
cross\t''
wide\t''
count\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand riddle" -l seed -d 'Make it from this seed; each further riddle takes the next' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand riddle" -l daily -d 'The riddle of a day, today unless given as YYYY-MM-DD' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand riddle" -l count -d 'Print so many, as files unless --json is given' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand riddle" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand riddle" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand riddle" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand riddle" -l json -d 'Print JSON, with a proof'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand riddle" -l text -d 'Print its file'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand riddle" -l plain -d 'Play line by line'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand riddle" -l speak -d 'With --plain: say what happens in sentences, and print no grid'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand riddle" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand train" -l technique -d 'Go straight to puzzles of this technique' -r -f -a "all-mines\t''
all-safe\t''
1-1\t''
1-2\t''
1-2-1\t''
1-2-2-1\t''
reduction\t''
hole\t''
corner\t''
three-clues\t''
chain\t''
mine-count\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand train" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand train" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand train" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand train" -l mistakes -d 'Go straight to the mistakes that are due'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand train" -l daily -d 'Go straight to today\'s puzzle'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand train" -l rush -d 'Go straight to the rush'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand train" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand host" -l mode -d 'How the matches are played' -r -f -a "race\t'Each clears the same board alone'
coop\t'All clear one board together'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand host" -l listen -d 'Where to listen; port 0 takes a free one [default: 0.0.0.0:2222]' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand host" -l level -d '9x9 or 8x8 with 10 mines, 16x16 with 40, 30x16 with 99, or 30x20 with 130 and evil logic' -r -f -a "beginner\t''
beginner-8x8\t''
intermediate\t''
expert\t''
evil\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand host" -l size -d 'A custom size, up to 4096x4096' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand host" -l shape -d 'Which cells touch; each shape has its own mine counts for the levels [default: square]' -r -f -a "square\t''
hex\t''
torus\t''
knight\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand host" -l mines -d 'The number of mines [default: to suit the size]' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand host" -l seed -d 'Deal from this seed; each further board takes the next' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand host" -l first-click -d 'Whether the first cell is a zero, or merely safe [default: opening]' -r -f -a "opening\t''
safe\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand host" -l logic -d 'Deal no-guess boards that take exactly this logic' -r -f -a "easy\t''
medium\t''
hard\t''
evil\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand host" -l guesses -d 'fair makes a forced guess safe; strict also makes any other a mine [default: luck]' -r -f -a "luck\t''
fair\t''
strict\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand host" -l daily -d 'The no-guess board of a day, today unless given as YYYY-MM-DD' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand host" -l board -d 'Play this board: a file, -, a game ID, a PTTACG link, or a number in the history' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand host" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand host" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand host" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand host" -l headless -d 'Host without playing, and log what happens, until interrupted'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand host" -l json -d 'With --headless: log JSON'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand host" -l no-guess -d 'Deal boards that logic alone clears'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand host" -l classic -d 'Deal random boards, which may need a guess (the default)'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand host" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and not __fish_seen_subcommand_from members table invite pass remove backup help" -l folder -d 'The folder that has all of the club [default: `club` in the data folder]' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and not __fish_seen_subcommand_from members table invite pass remove backup help" -l listen -d 'Where to listen; port 0 takes a free one [default: 0.0.0.0:2222]' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and not __fish_seen_subcommand_from members table invite pass remove backup help" -l address -d 'The server\'s name, for the lines that it shows [default: its own address]' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and not __fish_seen_subcommand_from members table invite pass remove backup help" -l level -d '9x9 or 8x8 with 10 mines, 16x16 with 40, 30x16 with 99, or 30x20 with 130 and evil logic' -r -f -a "beginner\t''
beginner-8x8\t''
intermediate\t''
expert\t''
evil\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and not __fish_seen_subcommand_from members table invite pass remove backup help" -l size -d 'A custom size, up to 4096x4096' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and not __fish_seen_subcommand_from members table invite pass remove backup help" -l shape -d 'Which cells touch; each shape has its own mine counts for the levels [default: square]' -r -f -a "square\t''
hex\t''
torus\t''
knight\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and not __fish_seen_subcommand_from members table invite pass remove backup help" -l mines -d 'The number of mines [default: to suit the size]' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and not __fish_seen_subcommand_from members table invite pass remove backup help" -l seed -d 'Deal from this seed; each further board takes the next' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and not __fish_seen_subcommand_from members table invite pass remove backup help" -l first-click -d 'Whether the first cell is a zero, or merely safe [default: opening]' -r -f -a "opening\t''
safe\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and not __fish_seen_subcommand_from members table invite pass remove backup help" -l logic -d 'Deal no-guess boards that take exactly this logic' -r -f -a "easy\t''
medium\t''
hard\t''
evil\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and not __fish_seen_subcommand_from members table invite pass remove backup help" -l guesses -d 'fair makes a forced guess safe; strict also makes any other a mine [default: luck]' -r -f -a "luck\t''
fair\t''
strict\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and not __fish_seen_subcommand_from members table invite pass remove backup help" -l daily -d 'The no-guess board of a day, today unless given as YYYY-MM-DD' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and not __fish_seen_subcommand_from members table invite pass remove backup help" -l board -d 'Play this board: a file, -, a game ID, a PTTACG link, or a number in the history' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and not __fish_seen_subcommand_from members table invite pass remove backup help" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and not __fish_seen_subcommand_from members table invite pass remove backup help" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and not __fish_seen_subcommand_from members table invite pass remove backup help" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and not __fish_seen_subcommand_from members table invite pass remove backup help" -l json -d 'Print JSON'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and not __fish_seen_subcommand_from members table invite pass remove backup help" -l no-guess -d 'Deal boards that logic alone clears'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and not __fish_seen_subcommand_from members table invite pass remove backup help" -l classic -d 'Deal random boards, which may need a guess (the default)'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and not __fish_seen_subcommand_from members table invite pass remove backup help" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and not __fish_seen_subcommand_from members table invite pass remove backup help" -f -a "members" -d 'List the members'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and not __fish_seen_subcommand_from members table invite pass remove backup help" -f -a "table" -d 'Print the table of a day, by default today\'s, or of a week'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and not __fish_seen_subcommand_from members table invite pass remove backup help" -f -a "invite" -d 'Print the line to send to those who may join'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and not __fish_seen_subcommand_from members table invite pass remove backup help" -f -a "pass" -d 'Give a member who has lost their pass a new one, and print their line'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and not __fish_seen_subcommand_from members table invite pass remove backup help" -f -a "remove" -d 'Remove a member, who is out at once'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and not __fish_seen_subcommand_from members table invite pass remove backup help" -f -a "backup" -d 'Copy the whole club into a new folder, which `--folder` can then serve'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and not __fish_seen_subcommand_from members table invite pass remove backup help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from members" -l folder -d 'The folder that has all of the club [default: `club` in the data folder]' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from members" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from members" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from members" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from members" -l json -d 'Print JSON'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from members" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from table" -l date -d 'The day, as YYYY-MM-DD' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from table" -l week -d 'Any day of the week, which runs from Monday to Sunday [default: today]' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from table" -l folder -d 'The folder that has all of the club [default: `club` in the data folder]' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from table" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from table" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from table" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from table" -l json -d 'Print JSON'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from table" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from invite" -l folder -d 'The folder that has all of the club [default: `club` in the data folder]' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from invite" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from invite" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from invite" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from invite" -l new -d 'Make a new invitation; the old one stops working, and members stay'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from invite" -l json -d 'Print JSON'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from invite" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from pass" -l folder -d 'The folder that has all of the club [default: `club` in the data folder]' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from pass" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from pass" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from pass" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from pass" -l json -d 'Print JSON'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from pass" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from remove" -l folder -d 'The folder that has all of the club [default: `club` in the data folder]' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from remove" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from remove" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from remove" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from remove" -l json -d 'Print JSON'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from remove" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from backup" -l folder -d 'The folder that has all of the club [default: `club` in the data folder]' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from backup" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from backup" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from backup" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from backup" -l json -d 'Print JSON'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from backup" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from help" -f -a "members" -d 'List the members'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from help" -f -a "table" -d 'Print the table of a day, by default today\'s, or of a week'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from help" -f -a "invite" -d 'Print the line to send to those who may join'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from help" -f -a "pass" -d 'Give a member who has lost their pass a new one, and print their line'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from help" -f -a "remove" -d 'Remove a member, who is out at once'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from help" -f -a "backup" -d 'Copy the whole club into a new folder, which `--folder` can then serve'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand club; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand puzzle" -l technique -d 'Only puzzles of this technique' -r -f -a "all-mines\t''
all-safe\t''
1-1\t''
1-2\t''
1-2-1\t''
1-2-2-1\t''
reduction\t''
hole\t''
corner\t''
three-clues\t''
chain\t''
mine-count\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand puzzle" -l seed -d 'Make them from this seed; each further puzzle takes the next' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand puzzle" -l daily -d 'The puzzle of a day, today unless given as YYYY-MM-DD' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand puzzle" -l count -d 'How many [default: one, or all of a game\'s]' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand puzzle" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand puzzle" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand puzzle" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand puzzle" -l json -d 'Print JSON'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand puzzle" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand generate" -l start -d 'The cell opened first [default: the centre]' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand generate" -l count -d 'How many boards' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand generate" -l format -d 'How to print them' -r -f -a "text\t''
json\t''
id\t''
pttacg\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand generate" -l level -d '9x9 or 8x8 with 10 mines, 16x16 with 40, 30x16 with 99, or 30x20 with 130 and evil logic' -r -f -a "beginner\t''
beginner-8x8\t''
intermediate\t''
expert\t''
evil\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand generate" -l size -d 'A custom size, up to 4096x4096' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand generate" -l shape -d 'Which cells touch; each shape has its own mine counts for the levels [default: square]' -r -f -a "square\t''
hex\t''
torus\t''
knight\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand generate" -l mines -d 'The number of mines [default: to suit the size]' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand generate" -l seed -d 'Deal from this seed; each further board takes the next' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand generate" -l first-click -d 'Whether the first cell is a zero, or merely safe [default: opening]' -r -f -a "opening\t''
safe\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand generate" -l logic -d 'Deal no-guess boards that take exactly this logic' -r -f -a "easy\t''
medium\t''
hard\t''
evil\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand generate" -l guesses -d 'fair makes a forced guess safe; strict also makes any other a mine [default: luck]' -r -f -a "luck\t''
fair\t''
strict\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand generate" -l daily -d 'The no-guess board of a day, today unless given as YYYY-MM-DD' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand generate" -l board -d 'Play this board: a file, -, a game ID, a PTTACG link, or a number in the history' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand generate" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand generate" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand generate" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand generate" -l no-guess -d 'Deal boards that logic alone clears'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand generate" -l classic -d 'Deal random boards, which may need a guess (the default)'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand generate" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand solve" -l shape -d 'Which cells touch [default: square, unless the file has a line `shape: NAME`]' -r -f -a "square\t''
hex\t''
torus\t''
knight\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand solve" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand solve" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand solve" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand solve" -l json -d 'Print JSON'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand solve" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand simulate" -l games -d 'How many games' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand simulate" -l threads -d 'How many threads; the result does not depend on it [default: one a core]' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand simulate" -l level -d '9x9 or 8x8 with 10 mines, 16x16 with 40, 30x16 with 99, or 30x20 with 130 and evil logic' -r -f -a "beginner\t''
beginner-8x8\t''
intermediate\t''
expert\t''
evil\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand simulate" -l size -d 'A custom size, up to 4096x4096' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand simulate" -l shape -d 'Which cells touch; each shape has its own mine counts for the levels [default: square]' -r -f -a "square\t''
hex\t''
torus\t''
knight\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand simulate" -l mines -d 'The number of mines [default: to suit the size]' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand simulate" -l seed -d 'Deal from this seed; each further board takes the next' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand simulate" -l first-click -d 'Whether the first cell is a zero, or merely safe [default: opening]' -r -f -a "opening\t''
safe\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand simulate" -l logic -d 'Deal no-guess boards that take exactly this logic' -r -f -a "easy\t''
medium\t''
hard\t''
evil\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand simulate" -l guesses -d 'fair makes a forced guess safe; strict also makes any other a mine [default: luck]' -r -f -a "luck\t''
fair\t''
strict\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand simulate" -l daily -d 'The no-guess board of a day, today unless given as YYYY-MM-DD' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand simulate" -l board -d 'Play this board: a file, -, a game ID, a PTTACG link, or a number in the history' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand simulate" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand simulate" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand simulate" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand simulate" -l json -d 'Print JSON'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand simulate" -l no-guess -d 'Deal boards that logic alone clears'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand simulate" -l classic -d 'Deal random boards, which may need a guess (the default)'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand simulate" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand info" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand info" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand info" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand info" -l json -d 'Print JSON'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand info" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand review" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand review" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand review" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand review" -l ideal -d 'Play the board back in the least clicks; any SOURCE will do'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand review" -l json -d 'Print JSON'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand review" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand analyse" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand analyse" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand analyse" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand analyse" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand race" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand race" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand race" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand race" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand import" -l player -d 'Take only the games of players whose name contains this, in any letter case' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand import" -l encoding -d 'The code page of the names, such as gbk or windows-1251 [default: detected]' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand import" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand import" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand import" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand import" -l mine -d 'Say that all the names in these games are yours'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand import" -l remove -d 'Take the same games out of the history again'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand import" -l watch -d 'Stay, and take each replay as it appears'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand import" -l match-rule -d 'Make the first click only safe here, as other programs have it'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand import" -l json -d 'Print JSON'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand import" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand players" -l mine -d 'Say that the players whose name contains this are you' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand players" -l not-mine -d 'Say that they are not' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand players" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand players" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand players" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand players" -l json -d 'Print JSON'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand players" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand progress" -l focus -d 'Work on this weakness, on the board that you played last: a finding\'s kind or technique, or none' -r -f -a "all-mines\t''
all-safe\t''
1-1\t''
1-2\t''
1-2-1\t''
1-2-2-1\t''
reduction\t''
hole\t''
corner\t''
three-clues\t''
chain\t''
mine-count\t''
long-jumps\t''
wasted-clicks\t''
pauses\t''
needless-guesses\t''
lost-to-blunders\t''
lost-to-needless-guesses\t''
none\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand progress" -l level -d 'Only games of this level\'s size and mine count' -r -f -a "beginner\t''
beginner-8x8\t''
intermediate\t''
expert\t''
evil\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand progress" -l size -d 'Only games of this size' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand progress" -l shape -d 'Only games of this shape' -r -f -a "square\t''
hex\t''
torus\t''
knight\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand progress" -l since -d 'Only games from this local date on: YYYY-MM-DD, or today' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand progress" -l until -d 'Only games up to and including this local date' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand progress" -l bbbv -d 'Only boards with a 3BV in this range, both ends included' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand progress" -l player -d 'Only games of players whose name contains this, in any letter case' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand progress" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand progress" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand progress" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand progress" -l json -d 'Print JSON'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand progress" -l won -d 'Only wins'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand progress" -l lost -d 'Only losses'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand progress" -l no-flags -d 'Only games in which no flag was placed'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand progress" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand sitting" -l back -d 'Go back this many sittings from the newest' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand sitting" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand sitting" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand sitting" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand sitting" -l json -d 'Print JSON'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand sitting" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand export" -s o -l output -d 'The file to write [default: standard output]' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand export" -l format -d 'The format [default: by the file\'s extension; else rawvf for a game, text for a board]' -r -f -a "text\t''
mbf\t''
pttacg\t''
id\t''
evf\t''
rawvf\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand export" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand export" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand export" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand export" -l force -d 'Replace the file if it exists'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand export" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand stats" -l level -d 'Only games of this level\'s size and mine count' -r -f -a "beginner\t''
beginner-8x8\t''
intermediate\t''
expert\t''
evil\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand stats" -l size -d 'Only games of this size' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand stats" -l shape -d 'Only games of this shape' -r -f -a "square\t''
hex\t''
torus\t''
knight\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand stats" -l since -d 'Only games from this local date on: YYYY-MM-DD, or today' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand stats" -l until -d 'Only games up to and including this local date' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand stats" -l bbbv -d 'Only boards with a 3BV in this range, both ends included' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand stats" -l player -d 'Only games of players whose name contains this, in any letter case' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand stats" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand stats" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand stats" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand stats" -l json -d 'Print JSON'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand stats" -l won -d 'Only wins'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand stats" -l lost -d 'Only losses'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand stats" -l no-flags -d 'Only games in which no flag was placed'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand stats" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand history" -l sort -d 'The order; by time, speed or efficiency the best win comes first [default: by number]' -r -f -a "date\t''
time\t''
speed\t''
efficiency\t''
bbbv\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand history" -l limit -d 'List no more than so many; by date they are the newest' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand history" -l format -d 'How to print them' -r -f -a "table\t''
json\t''
csv\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand history" -l level -d 'Only games of this level\'s size and mine count' -r -f -a "beginner\t''
beginner-8x8\t''
intermediate\t''
expert\t''
evil\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand history" -l size -d 'Only games of this size' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand history" -l shape -d 'Only games of this shape' -r -f -a "square\t''
hex\t''
torus\t''
knight\t''"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand history" -l since -d 'Only games from this local date on: YYYY-MM-DD, or today' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand history" -l until -d 'Only games up to and including this local date' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand history" -l bbbv -d 'Only boards with a 3BV in this range, both ends included' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand history" -l player -d 'Only games of players whose name contains this, in any letter case' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand history" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand history" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand history" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand history" -l json -d 'The same as --format json'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand history" -l won -d 'Only wins'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand history" -l lost -d 'Only losses'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand history" -l no-flags -d 'Only games in which no flag was placed'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand history" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand config" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand config" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand config" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand config" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand completions" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand completions" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand completions" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand completions" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand man" -l theme -d 'default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own' -r
complete -c minesweeper -n "__fish_minesweeper_using_subcommand man" -l lang -d 'The language [default: the locale\'s]' -r -f -a "en\t'English'
zh\t'Simplified Chinese'"
complete -c minesweeper -n "__fish_minesweeper_using_subcommand man" -l config -d 'Use this config file' -r -F
complete -c minesweeper -n "__fish_minesweeper_using_subcommand man" -s h -l help -d 'Print help'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and not __fish_seen_subcommand_from campaign riddle train host club puzzle generate solve simulate info review analyse race import players progress sitting export stats history config completions man help" -f -a "campaign" -d 'Play the campaign of riddles: small boards, few clues, no clock'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and not __fish_seen_subcommand_from campaign riddle train host club puzzle generate solve simulate info review analyse race import players progress sitting export stats history config completions man help" -f -a "riddle" -d 'Play or print a riddle: from a file, the daily, or fresh ones'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and not __fish_seen_subcommand_from campaign riddle train host club puzzle generate solve simulate info review analyse race import players progress sitting export stats history config completions man help" -f -a "train" -d 'Learn: lessons, rated puzzles, your own mistakes, and a rush'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and not __fish_seen_subcommand_from campaign riddle train host club puzzle generate solve simulate info review analyse race import players progress sitting export stats history config completions man help" -f -a "host" -d 'Open a room for a race or co-op, which friends join with ssh'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and not __fish_seen_subcommand_from campaign riddle train host club puzzle generate solve simulate info review analyse race import players progress sitting export stats history config completions man help" -f -a "club" -d 'Serve a club over ssh, with the whole game and a daily table'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and not __fish_seen_subcommand_from campaign riddle train host club puzzle generate solve simulate info review analyse race import players progress sitting export stats history config completions man help" -f -a "puzzle" -d 'Print puzzles: fresh ones, or those of a game\'s mistakes'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and not __fish_seen_subcommand_from campaign riddle train host club puzzle generate solve simulate info review analyse race import players progress sitting export stats history config completions man help" -f -a "generate" -d 'Print the boards that playing the same options would give'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and not __fish_seen_subcommand_from campaign riddle train host club puzzle generate solve simulate info review analyse race import players progress sitting export stats history config completions man help" -f -a "solve" -d 'Show a position\'s safe cells, mines, odds and best move'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and not __fish_seen_subcommand_from campaign riddle train host club puzzle generate solve simulate info review analyse race import players progress sitting export stats history config completions man help" -f -a "simulate" -d 'Let the solver play, and report its win rate'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and not __fish_seen_subcommand_from campaign riddle train host club puzzle generate solve simulate info review analyse race import players progress sitting export stats history config completions man help" -f -a "info" -d 'Print the figures of a board or a replay'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and not __fish_seen_subcommand_from campaign riddle train host club puzzle generate solve simulate info review analyse race import players progress sitting export stats history config completions man help" -f -a "review" -d 'Replay a game with its moves graded'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and not __fish_seen_subcommand_from campaign riddle train host club puzzle generate solve simulate info review analyse race import players progress sitting export stats history config completions man help" -f -a "analyse" -d 'Edit a position, suppose cells, and see odds and proofs'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and not __fish_seen_subcommand_from campaign riddle train host club puzzle generate solve simulate info review analyse race import players progress sitting export stats history config completions man help" -f -a "race" -d 'Play a replay\'s board against that replay'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and not __fish_seen_subcommand_from campaign riddle train host club puzzle generate solve simulate info review analyse race import players progress sitting export stats history config completions man help" -f -a "import" -d 'Add replays from other programs to the history'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and not __fish_seen_subcommand_from campaign riddle train host club puzzle generate solve simulate info review analyse race import players progress sitting export stats history config completions man help" -f -a "players" -d 'List the players of imported games, or say which are you'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and not __fish_seen_subcommand_from campaign riddle train host club puzzle generate solve simulate info review analyse race import players progress sitting export stats history config completions man help" -f -a "progress" -d 'Show how you are doing, and what to practise'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and not __fish_seen_subcommand_from campaign riddle train host club puzzle generate solve simulate info review analyse race import players progress sitting export stats history config completions man help" -f -a "sitting" -d 'Sum up your games since the last break of an hour'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and not __fish_seen_subcommand_from campaign riddle train host club puzzle generate solve simulate info review analyse race import players progress sitting export stats history config completions man help" -f -a "export" -d 'Write a board or a replay'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and not __fish_seen_subcommand_from campaign riddle train host club puzzle generate solve simulate info review analyse race import players progress sitting export stats history config completions man help" -f -a "stats" -d 'Print your records'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and not __fish_seen_subcommand_from campaign riddle train host club puzzle generate solve simulate info review analyse race import players progress sitting export stats history config completions man help" -f -a "history" -d 'List the games that you have played or imported'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and not __fish_seen_subcommand_from campaign riddle train host club puzzle generate solve simulate info review analyse race import players progress sitting export stats history config completions man help" -f -a "config" -d 'Print the default config, with its path'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and not __fish_seen_subcommand_from campaign riddle train host club puzzle generate solve simulate info review analyse race import players progress sitting export stats history config completions man help" -f -a "completions" -d 'Print completions for a shell'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and not __fish_seen_subcommand_from campaign riddle train host club puzzle generate solve simulate info review analyse race import players progress sitting export stats history config completions man help" -f -a "man" -d 'Print the man page'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and not __fish_seen_subcommand_from campaign riddle train host club puzzle generate solve simulate info review analyse race import players progress sitting export stats history config completions man help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and __fish_seen_subcommand_from club" -f -a "members" -d 'List the members'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and __fish_seen_subcommand_from club" -f -a "table" -d 'Print the table of a day, by default today\'s, or of a week'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and __fish_seen_subcommand_from club" -f -a "invite" -d 'Print the line to send to those who may join'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and __fish_seen_subcommand_from club" -f -a "pass" -d 'Give a member who has lost their pass a new one, and print their line'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and __fish_seen_subcommand_from club" -f -a "remove" -d 'Remove a member, who is out at once'
complete -c minesweeper -n "__fish_minesweeper_using_subcommand help; and __fish_seen_subcommand_from club" -f -a "backup" -d 'Copy the whole club into a new folder, which `--folder` can then serve'
