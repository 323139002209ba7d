use serde::Serialize;
use serde::de::DeserializeOwned;

/// Work too slow for the page's own thread. A table asks it, a worker answers it, and both ways it travels as JSON.
pub trait Question: Serialize + DeserializeOwned {
    /// Tells the worker which type to read.
    const KIND: &'static str;

    type Answer: Serialize + DeserializeOwned;

    fn answer(self) -> Self::Answer;
}
