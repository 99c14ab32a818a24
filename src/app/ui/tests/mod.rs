//! The screens without a terminal: events go in, and what is drawn is read as text.

mod club;
mod console;
mod first_day;
mod focusing;
mod grants;
mod help;
mod lists;
mod monkey;
mod playing;
mod proofs;
mod repeats;
mod reviewing;
mod riddles;
mod rig;
mod room;
mod shapes;
mod sizes;
mod training;
mod waiting;
