//! What has been found out about positions, so that one which is reached twice is searched once.

/// 4 MB of the search's entries.
const MOST_ENTRIES: u32 = 1 << 18;

/// A later position takes the place of an earlier one.
pub(crate) struct Table<Entry>(Vec<(u64, Entry)>);

impl<Entry: Copy + Default> Table<Entry> {
    /// Large enough for a search of this many positions, most of which are too shallow to keep.
    pub fn new(nodes: u32) -> Self {
        Self(vec![Default::default(); (nodes / 2).min(MOST_ENTRIES).next_power_of_two() as usize])
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let (held, entry) = self.0[self.place(key)];
        (held == key).then_some(entry)
    }

    pub fn put(&mut self, key: u64, entry: Entry) {
        let place = self.place(key);
        self.0[place] = (key, entry);
    }

    fn place(&self, key: u64) -> usize {
        (key ^ key >> 32) as usize & (self.0.len() - 1)
    }
}
