//! The metrics of a performance, as the command line prints them.

use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::logic::game::{Metric, Performance, Reading};

/// Serializes as a field for each metric.
pub struct Metrics(pub Performance);

impl Metrics {
    pub fn value(&self, metric: Metric) -> Value {
        match metric.of(&self.0) {
            Reading::Number(number) => number.into(),
            Reading::Count(count) => count.into(),
            Reading::Truth(truth) => truth.into(),
        }
    }
}

impl Serialize for Metrics {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Metric::all().map(|metric| (metric.name(), self.value(metric))))
    }
}
