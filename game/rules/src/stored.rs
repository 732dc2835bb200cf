//! Keeps out of a save what its version of the rules does not use.

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
