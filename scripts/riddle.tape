Output target/riddle.gif
Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set Padding 6
Set Theme { "background": "#14161f" }
Set FontSize 14
Set Width 1000
Set Height 750

Type@1ms "awk -v RS= '/^Name: lantern/' assets/campaign/riddles.txt | sed s/lantern/Lantern/ | minesweeper riddle -"
Enter
Sleep 1s
Type@300ms "tttttttttnn"
Sleep 500ms
Screenshot assets/pictures/riddle.png
Sleep 300ms
