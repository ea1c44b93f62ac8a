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

    /// What the plus signs join: the name or path of a script, or a mix such as `knight,wall`.
    pub fn scripts(&self) -> impl Iterator<Item = &str> {
        self.scripts.iter().map(|name| name.trim())
    }

    /// Every name that may be a script's: a comma mixes two scripts, unless it is part of a name.
    pub fn possible_names(&self) -> impl Iterator<Item = &str> {
        self.scripts().flat_map(|part| Self::mixed_in(part).chain([part]))
    }

    /// The names that the commas in one of `scripts` join.
    pub fn mixed_in(part: &str) -> impl Iterator<Item = &str> {
        part.split(',').map(str::trim)
    }

    /// The combination with one more rule. Classic adds nothing to another, and is left out.
    pub fn with(&self, name: &str) -> Self {
        Self::joining(self.scripts().filter(|&part| part != "classic").chain([name]))
    }

    /// The combination less one rule, even one in a mix. If that was the last, Classic is left.
    pub fn without(&self, name: &str) -> Self {
        let rest = |part| {
            Self::mixed_in(part).filter(|&other| other != name).collect::<Vec<_>>().join(",")
        };
        let parts = self.scripts().filter(|&part| part != name).map(rest);
        let parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
        if parts.is_empty() {
            "classic".into()
        } else {
            Self::joining(parts.iter().map(String::as_str))
        }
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
