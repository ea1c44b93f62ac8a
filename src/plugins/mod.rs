//! What people drop in, and the library that finds it.

pub mod campaign;
pub mod language;
pub mod library;
pub mod script;
pub mod skin;
