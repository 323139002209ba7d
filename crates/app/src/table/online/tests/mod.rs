mod friends;
mod keeping;
mod links;
mod results;
mod shown;

pub use friends::{Friends, cheated};
