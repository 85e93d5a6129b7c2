//! Typed indices, so that a room cannot be passed where an item is meant.

/// Declares an index type of four bytes.
macro_rules! id {
    ($(#[$attribute:meta])* $visibility:vis $name:ident) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility struct $name(u32);

        impl $name {
            /// The limit on a file's size keeps every index within 32 bits.
            pub(crate) const fn new(index: usize) -> Self {
                Self(index as u32)
            }

            pub(crate) const fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}
pub(crate) use id;

id!(
    /// A room, by its place in the file. The author knows it by its number instead.
    pub RoomId
);
id!(
    /// One item or treasure. Two items may share a name.
    pub ItemId
);
id!(
    /// One obstacle.
    pub ObstacleId
);
id!(
    /// A name, however it is spelled. Any item with a remedy's name is that remedy.
    pub(crate) NameId
);
