//! The name by which a rule is chosen: one script's, or several joined as in `knight+liar`.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleId {
    text: String,
    scripts: Vec<String>,
}

impl RuleId {
    pub fn joining<'a>(scripts: impl IntoIterator<Item = &'a str>) -> Self {
        let scripts: Vec<String> = scripts.into_iter().map(str::to_owned).collect();
        Self { text: scripts.join("+"), scripts }
    }

    /// The name or path of each script.
    pub fn scripts(&self) -> impl Iterator<Item = &str> {
        self.scripts.iter().map(|name| name.trim())
    }

    /// The one spelling that `knight+liar` and `liar+knight` share.
    pub fn sorted(&self) -> Self {
        Self::joining(self.scripts().collect::<std::collections::BTreeSet<_>>())
    }
}

impl From<&str> for RuleId {
    fn from(text: &str) -> Self {
        Self::joining(text.split('+'))
    }
}

impl std::ops::Deref for RuleId {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for RuleId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.text)
    }
}
