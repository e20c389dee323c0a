//! The bytes of the protocol's values. Both sides are built from this file, so it has no versions.

use std::collections::BTreeMap;
use std::convert::TryInto;

pub trait Wire: Sized {
    fn put(&self, bytes: &mut Vec<u8>);
    /// `None` where the bytes end early, as those of a killed program may.
    fn take(bytes: &mut &[u8]) -> Option<Self>;

    fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.put(&mut bytes);
        bytes
    }
}

/// Defines a struct that travels field by field.
macro_rules! record {
    ($(#[$about:meta])* pub struct $name:ident {
        $($(#[$doc:meta])* $access:vis $field:ident: $type:ty,)*
    }) => {
        $(#[$about])* pub struct $name { $($(#[$doc])* $access $field: $type,)* }

        impl Wire for $name {
            fn put(&self, bytes: &mut Vec<u8>) {
                $(self.$field.put(bytes);)*
            }

            fn take(bytes: &mut &[u8]) -> Option<Self> {
                Some(Self { $($field: Wire::take(bytes)?,)* })
            }
        }
    };
}

/// Defines an enum that travels as a tag, and the one value that a variant may hold.
macro_rules! variants {
    ($(#[$about:meta])* pub enum $name:ident {
        $($(#[$doc:meta])* $variant:ident $(($value:ident: $type:ty))?,)*
    }) => {
        $(#[$about])* pub enum $name { $($(#[$doc])* $variant $(($type))?,)* }

        impl Wire for $name {
            fn put(&self, bytes: &mut Vec<u8>) {
                enum Tag { $($variant,)* }
                match self {$(Self::$variant $(($value))? => {
                    bytes.push(Tag::$variant as u8);
                    $($value.put(bytes);)?
                })*}
            }

            fn take(bytes: &mut &[u8]) -> Option<Self> {
                enum Tag { $($variant,)* }
                match u8::take(bytes)? {
                    $(tag if tag == Tag::$variant as u8 => {
                        Some(Self::$variant $((<$type>::take(bytes)?))?)
                    })*
                    _ => None,
                }
            }
        }
    };
}

pub(crate) use {record, variants};

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Wire for $type {
            fn put(&self, bytes: &mut Vec<u8>) {
                bytes.extend_from_slice(&self.to_le_bytes());
            }

            fn take(bytes: &mut &[u8]) -> Option<Self> {
                let own = bytes.get(..std::mem::size_of::<Self>())?;
                *bytes = &bytes[own.len()..];
                Some(Self::from_le_bytes(own.try_into().ok()?))
            }
        }
    )*};
}

integers!(u8 u64 i128);

impl Wire for bool {
    fn put(&self, bytes: &mut Vec<u8>) {
        bytes.push(u8::from(*self));
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        Some(u8::take(bytes)? == 1)
    }
}

impl<T: Wire> Wire for Option<T> {
    fn put(&self, bytes: &mut Vec<u8>) {
        self.is_some().put(bytes);
        self.iter().for_each(|value| value.put(bytes));
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        Some(if bool::take(bytes)? { Some(T::take(bytes)?) } else { None })
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn put(&self, bytes: &mut Vec<u8>) {
        (self.len() as u64).put(bytes);
        self.iter().for_each(|item| item.put(bytes));
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        (0..u64::take(bytes)?).map(|_| T::take(bytes)).collect()
    }
}

impl<K: Wire + Ord, V: Wire> Wire for BTreeMap<K, V> {
    fn put(&self, bytes: &mut Vec<u8>) {
        (self.len() as u64).put(bytes);
        for (key, value) in self {
            key.put(bytes);
            value.put(bytes);
        }
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        (0..u64::take(bytes)?).map(|_| Some((K::take(bytes)?, V::take(bytes)?))).collect()
    }
}
