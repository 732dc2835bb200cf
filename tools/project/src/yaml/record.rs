//! Declaring a struct and its [`Shape`](super::Shape) together, so that the two cannot drift apart.

/// Declares a struct that is read from YAML, with its shape as `SHAPE`.
///
/// Each field ends in `= need(shape)`, where `need` is a constructor of `Field`. `as "key"` gives a
/// field another name in YAML. `with` lists keys that the struct does not keep, and `plus` lists
/// fields that the file does not have.
macro_rules! record {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident $(with [$($unkept:expr),* $(,)?])? {
            $(
                $(#[$field_attribute:meta])*
                $field_visibility:vis $field:ident $(as $key:literal)?: $type:ty
                    = $need:ident($shape:expr),
            )*
        }
        $(plus { $($(#[$extra_attribute:meta])* $extra_visibility:vis $extra:ident: $extra_type:ty,)* })?
    ) => {
        #[derive(serde::Deserialize)]
        $(#[$attribute])*
        $visibility struct $name {
            $(
                $(#[$field_attribute])*
                $(#[serde(rename = $key)])?
                $field_visibility $field: $type,
            )*
            $($($(#[$extra_attribute])* #[serde(skip)] $extra_visibility $extra: $extra_type,)*)?
        }

        impl $name {
            pub(crate) const SHAPE: $crate::yaml::Shape = $crate::yaml::Shape::Record(&[
                $($($unkept,)*)?
                $($crate::yaml::Field::$need([$($key,)? stringify!($field)][0], $shape),)*
            ]);
        }
    };
}

pub(crate) use record;
