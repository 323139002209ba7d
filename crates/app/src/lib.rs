//! All that the pages do without a browser: online play, the stored formats, each page's table, and the choice
//! of sentences.

pub mod online;
pub mod store;
pub mod table;
pub mod text;
