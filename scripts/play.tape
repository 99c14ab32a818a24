Output assets/pictures/play.gif
Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set Width 860
Set Height 490
Set Padding 6
Set Framerate 15
Set TypingSpeed 160ms
Set Theme { "background": "#14161f" }

Hide
Type@1ms "minesweeper --level expert --seed 5"
Enter
Sleep 1s
Show

# The first open, and a hint in its three steps.
Sleep 600ms
Space
Sleep 1s
Type@1400ms "ttt"
# More of them, quickly.
Type@70ms "ttttttttttttttttttttttttttttttttttttttttttt"
Type "t"
Sleep 2s
Type "t"
# The odds.
Type "o"
Sleep 2500ms
Type "o"
# A careless open in the top right corner, its verdict, and the review.
Type@60ms "LLLLLKKK"
Space
Sleep 300ms
Type@120ms "h h j h j "
Sleep 3s
Type "vn"
Sleep 3s
