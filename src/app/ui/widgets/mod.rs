//! The parts that screens are made of.

pub mod bars;
pub mod budget;
pub mod chart;
pub mod dialog;
pub mod footer;
mod key_bar;
pub mod list;
pub mod meanings;
pub mod pairs;
pub mod paragraph;
pub mod picker;
pub mod scroll;
pub mod scroll_bar;
pub mod setting_row;
pub mod table;
pub mod tabs;
