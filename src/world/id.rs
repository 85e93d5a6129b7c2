//! Typed indices, so that a room cannot be passed where an item is meant.

/// Declares an index type of four bytes. It stores the index plus one, so that an `Option` is no larger.
macro_rules! id {
    ($(#[$attribute:meta])* $visibility:vis $name:ident) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility struct $name(std::num::NonZeroU32);

        impl $name {
            /// The limit on a file's size keeps every index within 32 bits.
            pub(crate) const fn new(index: usize) -> Self {
                Self(std::num::NonZeroU32::MIN.saturating_add(index as u32))
            }

            pub(crate) const fn index(self) -> usize {
                self.0.get() as usize - 1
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
