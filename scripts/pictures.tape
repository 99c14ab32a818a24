Output target/pictures.gif
Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set Width 860
Set Height 490
Set Padding 6
Set TypingSpeed 60ms
Set Theme { "background": "#14161f" }

# A replay of the archive, taken over half-way.
Type@1ms "minesweeper review $MINESWEEPER_ARCHIVE/expert/79.avf"
Enter
Sleep 1s
Type "LLLLLLLLLLLLLLLLLLLLLLR"
Sleep 1s
Screenshot assets/pictures/play.png
Sleep 300ms
Type "q"
Sleep 500ms

# A hint that takes two numbers.
Type@1ms "clear; minesweeper --level beginner --logic medium --seed 12"
Enter
Sleep 1s
Space
Sleep 500ms
Type@300ms "tt"
Sleep 500ms
Screenshot assets/pictures/hint.png
Sleep 300ms
Type "q"
Sleep 500ms

Type@1ms "clear; minesweeper train --technique 1-2-1"
Enter
Sleep 1s
Screenshot assets/pictures/puzzle.png
Sleep 300ms
Type "q"
Sleep 500ms

Type@1ms "clear; minesweeper import $MINESWEEPER_ARCHIVE && minesweeper"
Enter
Sleep 2s
Type "i"
Sleep 1s
Screenshot assets/pictures/progress.png
Sleep 300ms
