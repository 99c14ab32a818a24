//! The parts that screens are made of.

pub mod bars;
pub mod budget;
pub mod chart;
mod dialog;
mod footer;
mod key_bar;
pub mod list;
pub mod meanings;
pub mod pairs;
pub mod paragraph;
mod picker;
mod scroll;
pub mod scroll_bar;
pub mod setting_row;
mod table;
pub mod tabs;

pub use dialog::Dialog;
pub use footer::{Footer, Message, TextSetting, wrap};
pub use list::{Item, Row, Selection};
pub use picker::Picker;
pub use scroll::Scroll;
pub use table::{TextRow, TextTable};
