//! Has the linker lay out a release of the game by `rare-code.ld`, which says why.

#![allow(clippy::disallowed_methods, clippy::disallowed_macros)]

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=rare-code.ld");
    let variable = |name| env::var(name).unwrap_or_default();
    // GNU ld and lld read such a script. A linker that somebody has chosen may not.
    let has_usual_linker = variable("RUSTC_LINKER").is_empty()
        && !variable("CARGO_ENCODED_RUSTFLAGS").contains("link");
    if variable("TARGET").ends_with("linux-gnu")
        && variable("PROFILE") == "release"
        && has_usual_linker
    {
        println!("cargo::rustc-link-arg-bins=-T{}/rare-code.ld", variable("CARGO_MANIFEST_DIR"));
    }
}
