//! The board pane: a board on the screen, with its cursor, view, pointer and overlays. It is a
//! value, so each screen holds its own, and one screen can hold two.

mod cell_shape;
mod controls;
mod faces;
mod geometry;
mod highlight;
mod honeycomb;
mod large_marks;
mod look;
mod odds;
mod page_marks;
mod page_place;
mod paint;
mod pane;
mod pointer;
mod tile;
mod trail;
mod view;
mod walk;
mod wave;

pub use controls::pencil_action;
pub use faces::{ClueState, Face, Faces, GameFaces};
#[cfg(test)]
pub use geometry::Wishes;
pub use geometry::{Beside, Geometry};
pub use highlight::Highlight;
pub use odds::Odds;
pub use page_marks::comparison_marks;
pub use pane::BoardPane;
pub use pane::drawing::Overlay;
pub use walk::Walk;
