//! How the screens look, and the settings that change it.

use crate::support::Home;
use crate::support::pty::*;

#[test]
fn snapshots() {
    for (name, args, size, keys, signs) in [
        ("beginner", "--theme mono --seed 1", (80, 24), "", "for lessons"),
        ("expert", "--theme ascii --seed 1 --level expert", (80, 24), "f", "for lessons"),
        ("editor_panel", "--theme ascii --seed 1", (80, 12), "", "for lessons"),
        ("scrolling", "--theme mono --seed 1 --size 60x40", (60, 16), "", "quit"),
        ("menu", "", (80, 24), "\x1b", "0 of 108"),
        ("help", "", (80, 24), "?", "How to play"),
        ("reference", "", (80, 80), "??", "Suspend"),
        ("settings", "", (80, 24), ",", "Theme"),
        ("chinese_menu", "--lang zh", (80, 24), "\x1b", "0/108"),
        ("chinese_expert", "--lang zh --theme mono --level expert", (80, 24), "", "入门教程"),
    ] {
        let home = Home::new();
        let mut game = home.launch(args, size, &[]);
        game.wait("a frame", |game| game.terminal.screen().alternate_screen()).send(keys);
        for sign in signs.split(" & ") {
            game.see(sign);
        }
        insta::assert_snapshot!(name, format!("~\n{}~", game.text()));
    }
}

#[test]
fn colour_suits_the_terminal() {
    let written = |args, variables: &[(&str, &str)]| {
        let home = Home::new();
        let mut game = home.launch(&format!("--seed 1 {args}"), (80, 24), variables);
        game.see("quit").send(" ?").see("How to play").quit();
        String::from_utf8(game.bytes.clone()).unwrap()
    };
    let most = |text: String| {
        text.split("8;5;")
            .skip(1)
            .map(|rest| rest.split([';', 'm']).next().unwrap().parse::<u8>().unwrap())
            .max()
    };
    assert!(written("", &[("COLORTERM", "truecolor")]).contains("48;2;"));
    assert!(most(written("", &[])) > Some(15) && !written("", &[]).contains("8;2;"));
    for term in ["xterm", "linux", ""] {
        let text = written("", &[("TERM", term)]);
        assert!(!text.contains("8;5;") && text.contains("[97;40m"), "{term}");
        assert!(!text.contains(['⚑', '✱', '✓', '╭']), "{term}");
    }
    let latin = written("", &[("LANG", "de_DE.ISO-8859-1")]);
    assert!(latin.is_ascii() && latin.contains("8;5;"));
    assert!(written("--theme default", &[("LANG", "de_DE.ISO-8859-1")]).contains('⚑'));
    assert!(!written("", &[("NO_COLOR", "yes please")]).contains("8;5;"));
    let ascii = written("--theme ascii --lang zh", &[]);
    assert!(ascii.is_ascii() && !ascii.contains("8;5;"));
}

#[test]
fn a_setting_applies_at_once_and_is_remembered() {
    let home = Home::new();
    home.write("minesweeper/config.toml", "# mine\n[keys]\nflag = \"g\" # near my finger\n");
    let mut game = home.launch("", (80, 24), &[]);
    game.see("g flag")
        .send(",")
        .send(DOWN)
        .send("h")
        .see("主题")
        .click_on("返回")
        .click_on("菜单")
        .click_on("选择棋盘")
        .click_on("高级")
        .see("99")
        .quit();
    let config = std::fs::read_to_string(home.path("minesweeper/config.toml")).unwrap();
    assert_eq!(config, "# mine\nlanguage = \"zh\"\n[keys]\nflag = \"g\" # near my finger\n");
    home.launch("", (80, 24), &[]).see("高级").see("g 插旗");
    home.launch("--lang en", (80, 24), &[]).see("Expert");
}

#[test]
fn the_locale_chooses_the_language() {
    Home::new().launch("", (80, 24), &[("LANG", "zh_CN.UTF-8")]).see("初级");
}

#[test]
fn a_bad_config_is_reported_and_play_goes_on() {
    let home = Home::new();
    home.write(
        "minesweeper/config.toml",
        "them = 1\nquestion_marks = true\ncell_size = \"small\"\n",
    );
    home.play("--size 2x1 --mines 1")
        .see("line 1: \"them\" is unknown; did you mean \"theme\"?")
        .send("ff")
        .see_board("#?");
}

#[test]
fn the_custom_form_refuses_what_cannot_be_dealt() {
    let home = Home::new();
    let mut game = home.play("");
    game.click_on("menu")
        .click_on("Choose a")
        .click_on("Custom board")
        .send("5\t4\t20\r")
        .see("A 5x4 board takes from 0 to 19 mines");
    game.send("\x7f").send(UP).send("h\r").see("5x3/2").see_board("##### ##### #####");
}
