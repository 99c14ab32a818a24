Output target/club.gif
Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set Padding 6
Set Theme { "background": "#14161f" }
Set FontSize 20
Set Width 1040
Set Height 680

Type@1ms "ssh $CLUB_OPTIONS $CLUB_INVITATION+You@127.0.0.1"
Enter
Sleep 3s
# The new member's pass leaves the first screen once they have been elsewhere.
Escape
Sleep 1s
Type "!"
Sleep 1s
Screenshot assets/pictures/club.png
Sleep 300ms
