//! Enums whose variants each have a name in files and scripts.

/// Declares an enum with `ALL`, its variants in order, and a method for the text after each `=`.
/// The method is called as the word after the colon.
macro_rules! named_enum {
    ($(#[$about:meta])* pub enum $enum:ident: $method:ident {
        $($(#[$attribute:meta])* $variant:ident = $name:literal,)*
    }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $enum { $($(#[$attribute])* $variant),* }

        impl $enum {
            #[allow(dead_code, reason = "some names are only ever written")]
            pub const ALL: [Self; [$($name),*].len()] = [$(Self::$variant),*];

            pub fn $method(self) -> &'static str {
                [$($name),*][self as usize]
            }
        }
    };
}

pub(crate) use named_enum;
