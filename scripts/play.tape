Output assets/pictures/play.gif
Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set Padding 6
Set Theme { "background": "#14161f" }
Set FontSize 16
Set Width 1000
Set Height 680
Set Framerate 15

Hide
Type@1ms "minesweeper --level beginner --logic medium --seed 16"
Enter
Sleep 1s
Show
Sleep 600ms
Space
Sleep 900ms
# These are all the moves that a single number settles.
Type@130ms "jjllfh k l kkfj llfh k khhhfj "
Sleep 800ms
Type "t"
Sleep 1.8s
Type "t"
Sleep 4.5s
Type "t"
Sleep 1.2s
Type "o"
Sleep 3s
