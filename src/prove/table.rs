//! Many short lists in two allocations.

pub(super) struct Table<T> {
    /// Where each row begins, and where the last one ends.
    starts: Vec<u32>,
    values: Vec<T>,
}

impl<T: Ord + Copy> Table<T> {
    /// Each row comes out sorted and without repeats.
    pub fn new(rows: usize, mut entries: Vec<(u32, T)>) -> Self {
        entries.sort_unstable();
        entries.dedup();
        let mut starts = vec![0; rows + 1];
        for &(row, _) in &entries {
            starts[row as usize + 1] += 1;
        }
        for row in 0..rows {
            starts[row + 1] += starts[row];
        }
        Self { starts, values: entries.into_iter().map(|(_, value)| value).collect() }
    }

    pub fn row(&self, row: usize) -> &[T] {
        &self.values[self.starts[row] as usize..self.starts[row + 1] as usize]
    }
}
