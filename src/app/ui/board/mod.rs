//! The board pane: a board on the screen, with its cursor, view, pointer and overlays. It is a
//! value, so each screen holds its own, and one screen can hold two.

mod controls;
mod faces;
mod geometry;
mod highlight;
mod large_marks;
mod odds;
mod paint;
mod pane;
mod pointer;
mod trail;
mod view;
mod walk;
mod wave;

pub use controls::pencil_action;
pub use faces::{Face, Faces, GameFaces};
pub use geometry::Geometry;
pub use highlight::Highlight;
pub use odds::Odds;
pub use pane::{BoardPane, Overlay};
pub use walk::{Walk, hypothetical, numbers_and_their_cells};
