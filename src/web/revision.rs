//! Counts the changes to one table, so that a tab can tell that it is behind.

#[derive(Clone, Copy)]
pub(super) struct Revision {
    latest: u64,
    /// The one that the last command left.
    commanded: u64,
}

impl Revision {
    pub const FIRST: Self = Self { latest: 1, commanded: 1 };

    pub fn latest(self) -> u64 {
        self.latest
    }

    /// For a command, which every tab must see before it sends another.
    pub fn advance(&mut self) -> u64 {
        self.latest += 1;
        self.commanded = self.latest;
        self.latest
    }

    /// For something that the tabs should show, but that changes the meaning of no command.
    pub fn advance_for_news(&mut self) {
        self.latest += 1;
    }

    pub fn admits(self, shown: u64) -> bool {
        (self.commanded..=self.latest).contains(&shown)
    }
}
