/* Code that a plain game seldom runs, kept apart from the rest. Linux maps a program 64 KiB at a
   time, so mixed in with what does run, all of it would count as memory in play. A pattern that no
   longer matches costs only that memory. */
SECTIONS {
  .text.rare : {
    /* Other commands, and their crates. */
    *(.text.*minesweeper3cli5plain* .text.*minesweeper3cli6import* .text.*minesweeper3cli6review*)
    *(.text.*minesweeper3cli8generate* .text.*minesweeper3cli8progress* .text.*minesweeper3cli4info*)
    *(.text.*clap_complete* .text.*clap_mangen* .text.*clap_builder*output* .text.*clap_builder*error*)
    *(.text.*comfy_table* .text.*indicatif* .text.*rayon* .text.*crossbeam* .text.*walkdir*)
    *(.text.*csv* .text.*serde* .text.*minesweeper*formats*)
    /* Other screens, and what only they ask of the engine. */
    *(.text.*screens*progress* .text.*screens*history* .text.*screens*review* .text.*screens*trainer*)
    *(.text.*minesweeper*generate* .text.*least_clicks* .text.*ratatui_widgets*chart*)
    *(.text.*minesweeper*trainer* .text.*text*coaching* .text.*text*speech* .text.*minesweeper5coach*)
    *(.text.*store*analysis* .text.*store*imports* .text.*store*training* .text.*screens*help*)
    *(.text.*ratatui_widgets*table* .text.*ratatui_widgets*canvas*)
    /* The report of a panic, and the parts of SQLite that the history does not use. */
    *(.text.*gimli* .text.*addr2line* .text.*backtrace_rs* .text.*miniz_oxide* .text.*rustc_demangle*)
    *(.text.*[fF]ts[35]* .text.*[rR]tree* .text.json* .text.*[wW]indow* .text.wal* .text.rename*)
    /* These are in use, but few of them at a time. */
    *(.text.*core5slice4sort*)
    *(.text.*toml_* .text.*encoding_rs*)
    *(.text.*jiff*)
  }
} INSERT AFTER .text;
