//! Finds the line on which a key of a definition table is written.
//!
//! Lua's tables do not remember where they came from, so this reads the text again. Following
//! the braces gives every entry of every table constructor a path such as `laws.2.says`. The entry
//! whose path ends most like the wanted one wins, so a table that was built in a local variable is
//! found too. A computed key is not: then the answer is the line of the table around it.

/// An entry of a table constructor.
struct TableEntry<'a> {
    key: Index<'a>,
    parent: Option<usize>,
    line: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Index<'a> {
    Name(&'a str),
    Position(usize),
}

/// The line of the entry at `path`, whose steps are names and positions in lists.
pub fn line_of(text: &str, path: &[&str]) -> usize {
    let words = words(text);
    let entries = entries(&words);
    let path: Vec<Index> =
        path.iter().map(|step| step.parse().map_or(Index::Name(step), Index::Position)).collect();
    let nearest = |path: &[Index]| {
        let scored = entries.iter().rev().map(|entry| {
            let ancestry =
                std::iter::successors(Some(entry), |entry| Some(&entries[entry.parent?]));
            let pairs = ancestry.clone().zip(path.iter().rev());
            let shared = pairs.take_while(|(entry, key)| entry.key == **key).count();
            let named = path[path.len() - shared..].iter().any(|key| matches!(key, Index::Name(_)));
            named.then(|| ((shared, ancestry.count() == path.len()), entry.line))
        });
        scored.flatten().max_by_key(|(score, _)| *score).map(|(_, line)| line)
    };
    (1..=path.len()).rev().find_map(|length| nearest(&path[..length])).unwrap_or_else(|| {
        let returned =
            words.array_windows().filter(|[word, next]| word.0 == "return" && next.0 == "{");
        let at_margin = |line: &usize| {
            text.lines().nth(line - 1).is_some_and(|line| line.starts_with("return"))
        };
        returned.map(|pair| pair[0].1).take(100).find(at_margin).unwrap_or(1)
    })
}

fn entries<'a>(words: &[(&'a str, usize)]) -> Vec<TableEntry<'a>> {
    let mut entries = Vec::new();
    // For each open brace: the entry that it is the value of, and the tables listed in it so far.
    let mut open: Vec<(Option<usize>, usize)> = Vec::new();
    for &[(before, _), (word, line), (after, _)] in words.array_windows() {
        let parent = open.last().and_then(|(owner, _)| *owner);
        let starts_entry = matches!(before, "{" | "," | ";");
        match word {
            "{" => {
                let mut owner = entries.len().checked_sub(1).filter(|_| before == "=");
                if let Some((_, listed)) = open.last_mut().filter(|_| starts_entry) {
                    *listed += 1;
                    owner = Some(entries.len());
                    entries.push(TableEntry { key: Index::Position(*listed), parent, line });
                }
                open.push((owner, 0));
            }
            "}" => drop(open.pop()),
            _ if after == "=" && (starts_entry || open.is_empty()) => {
                entries.push(TableEntry { key: Index::Name(word), parent, line });
            }
            _ => {}
        }
    }
    entries
}

/// Words, strings and punctuation, each with its line. Lua must have accepted the text.
fn words(text: &str) -> Vec<(&str, usize)> {
    let (mut words, mut rest, mut line) = (Vec::new(), text, 1);
    while let Some(first) = rest.chars().next() {
        let is_in_name = |sign: char| sign.is_ascii_alphanumeric() || sign == '_';
        let comment = rest.strip_prefix("--");
        let length = match (comment, first) {
            (Some(after), _) => long_length(after).or(after.find('\n')).map(|length| 2 + length),
            (_, '"' | '\'') => quoted_length(rest, first),
            (_, '[') => long_length(rest).or(Some(1)),
            (_, '=' | '~' | '<' | '>') if rest[1..].starts_with('=') => Some(2),
            _ if is_in_name(first) => rest.find(|sign| !is_in_name(sign)),
            _ => Some(first.len_utf8()),
        };
        let word;
        (word, rest) = rest.split_at(length.unwrap_or(rest.len()));
        if comment.is_none() && !first.is_whitespace() {
            words.push((word, line));
        }
        line += word.matches('\n').count();
    }
    words
}

/// The length of the `[[...]]` or `[==[...]==]` that starts the text, if one does.
fn long_length(text: &str) -> Option<usize> {
    let after = text.strip_prefix('[')?;
    let inside = after.trim_start_matches('=').strip_prefix('[')?;
    let closing = format!("]{}]", &after[..after.len() - inside.len() - 1]);
    Some(text.len() - inside.len() + inside.find(&closing)? + closing.len())
}

/// The length of the string that starts the text.
fn quoted_length(text: &str, quote: char) -> Option<usize> {
    let mut signs = text.char_indices().skip(1);
    loop {
        match signs.next()? {
            (_, '\\') => drop(signs.next()),
            (end, sign) if sign == quote => return Some(end + 1),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::line_of;

    #[test]
    fn no_string_comment_or_comparison_passes_for_a_key() {
        for decoy in [
            "--[==[ ]]\n, key = { ]==]",
            "--[ , key = {\n",
            "a = [=[ ]] , key = {\n]=],",
            "a = '\\\\', b = \"\\\"\\\n, key = { \u{fffd}\",",
            "key == 1, a = b[c[1]],\n",
        ] {
            assert_eq!(
                line_of(&format!("return {{ {decoy}\nkey = 1 }} --"), &["key"]),
                3,
                "{decoy}"
            );
        }
    }
}
