Output target/progress.gif
Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set Padding 6
Set Theme { "background": "#14161f" }
Set FontSize 14
Set Width 1660
Set Height 900

Type@1ms "minesweeper import $MINESWEEPER_ARCHIVE --mine && minesweeper --level expert --first-click safe --shape square --classic"
Enter
Sleep 3s
Type "i"
Sleep 2s
Screenshot assets/pictures/progress.png
Sleep 300ms
