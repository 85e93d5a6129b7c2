//! Reads a table that holds its own keys and those of its extras side by side.
//!
//! serde's `flatten` would do, but it reads the whole table before it looks at a key. So it could not
//! say on which line a fault stands, nor what a misspelt key might have been.

use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, Error, IntoDeserializer, MapAccess};
use std::borrow::Cow;

/// The keys that are not the extras'.
pub(super) trait OwnKeys {
    const KEYS: &[&str];

    /// The extras' keys, and then these.
    fn all_keys() -> &'static [&'static str];

    fn read_value<'de, M: MapAccess<'de>>(&mut self, key: &str, map: &mut M) -> Result<(), M::Error>;
}

/// The table as the extras see it. The other keys are read into `own` on the way.
pub(super) struct Sieve<'o, M, T> {
    pub map: M,
    pub own: &'o mut T,
    pub seen: &'o mut Vec<&'static str>,
}

impl<'de, M: MapAccess<'de>, T: OwnKeys> MapAccess<'de> for Sieve<'_, M, T> {
    type Error = M::Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, mut seed: S) -> Result<Option<S::Value>, M::Error> {
        loop {
            match self.map.next_key_seed(KeySorter { seed, own: T::KEYS, all: T::all_keys() })? {
                None => return Ok(None),
                Some(Key::Extra(key)) => return Ok(Some(key)),
                Some(Key::Own(key, _)) if self.seen.contains(&key) => {
                    return Err(Error::duplicate_field(key));
                }
                Some(Key::Own(key, unused)) => {
                    self.seen.push(key);
                    self.own.read_value(key, &mut self.map)?;
                    seed = unused;
                }
            }
        }
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, M::Error> {
        self.map.next_value_seed(seed)
    }
}

enum Key<S, V> {
    Own(&'static str, S),
    Extra(V),
}

struct KeySorter<S> {
    seed: S,
    own: &'static [&'static str],
    all: &'static [&'static str],
}

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for KeySorter<S> {
    type Value = Key<S, S::Value>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        let Self { seed, own, all } = self;
        let key = Cow::<str>::deserialize(deserializer)?;
        if let Some(own) = own.iter().find(|&&own| own == key) {
            return Ok(Key::Own(own, seed));
        }
        if !all.contains(&&*key) {
            return Err(Error::unknown_field(&key, all));
        }
        seed.deserialize(key.into_deserializer()).map(Key::Extra)
    }
}

/// Implements `Deserialize` for a type with a field `extras`, from its required keys and its optional ones.
macro_rules! merged {
    ($type:ident + $extras:ident: $($due:ident = $due_key:literal),*; $($field:ident = $key:literal),*) => {
        const _: () = {
            use serde::de::{Deserializer, Error, MapAccess, Visitor, value::MapAccessDeserializer};

            impl merged::OwnKeys for $type<'_> {
                const KEYS: &'static [&'static str] = &[$($due_key,)* $($key),*];

                fn all_keys() -> &'static [&'static str] {
                    static ALL: std::sync::OnceLock<Vec<&str>> = std::sync::OnceLock::new();
                    ALL.get_or_init(|| [crate::interchange::keys_of::<$extras>(), Self::KEYS].concat())
                }

                fn read_value<'de, M: MapAccess<'de>>(&mut self, key: &str, map: &mut M) -> Result<(), M::Error> {
                    $(if key == $due_key { self.$due = map.next_value()? })*
                    $(if key == $key { self.$field = map.next_value()? })*
                    Ok(())
                }
            }

            impl<'de, 'a> Visitor<'de> for $type<'a> {
                type Value = Self;

                fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                    write!(f, "a table with \"{}\"", [$($due_key),*].join("\" and \""))
                }

                fn visit_map<M: MapAccess<'de>>(mut self, map: M) -> Result<Self, M::Error> {
                    let mut seen = Vec::new();
                    let sieve = merged::Sieve { map, own: &mut self, seen: &mut seen };
                    self.extras = Deserialize::deserialize(MapAccessDeserializer::new(sieve))?;
                    let missing = [$($due_key),*].into_iter().find(|key| !seen.contains(key));
                    missing.map_or(Ok(self), |key| Err(Error::missing_field(key)))
                }
            }

            impl<'de> Deserialize<'de> for $type<'_> {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    deserializer.deserialize_struct(stringify!($type), <Self as merged::OwnKeys>::all_keys(), Self::default())
                }
            }
        };
    };
}
pub(super) use merged;
