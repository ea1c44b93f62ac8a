//! How the names of files are compared.

use unicode_normalization::UnicodeNormalization;

/// A name with each accent joined to its letter. macOS writes them apart, and keyboards together.
pub fn composed(name: &str) -> String {
    if name.is_ascii() { name.to_owned() } else { name.nfc().collect() }
}

/// The form in which two names are equal if they match: composed, and in lowercase.
pub fn folded(name: &str) -> String {
    composed(&name.to_lowercase())
}
