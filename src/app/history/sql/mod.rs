//! The only SQL. It turns the application's types into rows and back, and neither analyses nor judges.

mod analyses;
mod clicks;
mod database;
mod games;
mod habits;
mod logs;
mod players;
mod riddles;
mod rows;
mod schema;
mod seen_files;
mod training;

pub use database::{Database, Revision};
pub use logs::StoredPath;
pub use schema::{APPLICATION_ID, CURRENT_VERSION};
pub use seen_files::FileStamp;
