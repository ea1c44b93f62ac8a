//! The figures of a performance, as the command line prints them.

use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::game::{Figure, Performance, Reading};

/// Serializes as a field for each figure.
pub struct Figures(pub Performance);

impl Figures {
    pub fn value(&self, figure: Figure) -> Value {
        match figure.of(&self.0) {
            // The community gives 0 where there is no STNB.
            Reading::Number(None) if figure == Figure::Stnb => 0.0.into(),
            Reading::Number(number) => number.into(),
            Reading::Count(count) => count.into(),
            Reading::Truth(truth) => truth.into(),
        }
    }
}

impl Serialize for Figures {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Figure::all().map(|figure| (figure.name(), self.value(figure))))
    }
}
