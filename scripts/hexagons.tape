Output target/hexagons.gif
Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set Padding 6
Set Theme { "background": "#14161f" }
Set FontSize 14
Set Width 1200
Set Height 940

Type@1ms "minesweeper --shape hex --level beginner --logic evil --seed 5"
Enter
Sleep 1s
Space
Sleep 700ms
Type@400ms "tttt"
Sleep 500ms
Screenshot assets/pictures/hexagons.png
Sleep 300ms
