//! The name of a key or a button, as a move holds it.

use std::fmt;
use std::str::FromStr;

use crate::base::problem::{Problem, Result, excerpt, steers_terminal};

/// It is stored in line, so that a move stays plain data that can be copied.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Name {
    bytes: [u8; Self::LONGEST],
    length: u8,
}

impl Name {
    /// In bytes.
    const LONGEST: usize = 40;

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).expect("it was copied from a string")
    }
}

impl FromStr for Name {
    type Err = Problem;

    /// Takes only what a line in a file of moves gives back unchanged.
    fn from_str(text: &str) -> Result<Self> {
        let is_plain = text == text.trim() && !text.contains(steers_terminal);
        if !is_plain || !(1..=Self::LONGEST).contains(&text.len()) {
            return Err(problem!("not-an-id", text = excerpt(text), most = Self::LONGEST));
        }
        let mut bytes = [0; Self::LONGEST];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Ok(Self { bytes, length: text.len() as u8 })
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.as_str())
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.as_str().fmt(out)
    }
}
