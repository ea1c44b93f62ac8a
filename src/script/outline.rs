//! Finds the line on which a key of a definition table is written.
//!
//! Lua's tables do not remember where they came from, so this reads the text again. It skips
//! strings and comments and follows the braces, which gives every entry of every table constructor
//! a path such as `laws.2.says`. The entry whose path ends most like the wanted one wins, so a
//! table that was built in a local variable is found too. A computed key is not: then the answer
//! is the line of the table around it.

struct Entry<'a> {
    key: Key<'a>,
    parent: Option<usize>,
    line: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Key<'a> {
    Name(&'a str),
    Position(usize),
}

/// The line of the entry at `path`, whose steps are names and positions in lists.
pub fn line_of(text: &str, path: &[&str]) -> usize {
    let tokens = tokens(text);
    let entries = entries(&tokens);
    let path: Vec<Key> =
        path.iter().map(|step| step.parse().map_or(Key::Name(step), Key::Position)).collect();
    let nearest = |path: &[Key]| {
        let scored = entries.iter().rev().map(|entry| {
            let ancestry =
                std::iter::successors(Some(entry), |entry| Some(&entries[entry.parent?]));
            let pairs = ancestry.clone().zip(path.iter().rev());
            let shared = pairs.take_while(|(entry, key)| entry.key == **key).count();
            let named = path[path.len() - shared..].iter().any(|key| matches!(key, Key::Name(_)));
            named.then(|| ((shared, ancestry.count() == path.len()), entry.line))
        });
        scored.flatten().max_by_key(|(score, _)| *score).map(|(_, line)| line)
    };
    (1..=path.len()).rev().find_map(|length| nearest(&path[..length])).unwrap_or_else(|| {
        let returned = tokens.windows(2).filter(|pair| pair[0].0 == "return" && pair[1].0 == "{");
        let at_margin = |line: &usize| {
            text.lines().nth(line - 1).is_some_and(|line| line.starts_with("return"))
        };
        returned.map(|pair| pair[0].1).take(100).find(at_margin).unwrap_or(1)
    })
}

fn entries<'a>(tokens: &[(&'a str, usize)]) -> Vec<Entry<'a>> {
    let mut entries = Vec::new();
    // For each open brace: the entry that it is the value of, and the tables listed in it so far.
    let mut open: Vec<(Option<usize>, usize)> = Vec::new();
    for window in tokens.windows(3) {
        let [(before, _), (token, line), (after, _)] = *window else { continue };
        let parent = open.last().and_then(|(owner, _)| *owner);
        let starts_entry = matches!(before, "{" | "," | ";");
        match token {
            "{" => {
                let mut owner = entries.len().checked_sub(1).filter(|_| before == "=");
                if let Some((_, listed)) = open.last_mut().filter(|_| starts_entry) {
                    *listed += 1;
                    owner = Some(entries.len());
                    entries.push(Entry { key: Key::Position(*listed), parent, line });
                }
                open.push((owner, 0));
            }
            "}" => drop(open.pop()),
            _ if after == "=" && (starts_entry || open.is_empty()) => {
                entries.push(Entry { key: Key::Name(token), parent, line });
            }
            _ => {}
        }
    }
    entries
}

/// Words, strings and punctuation, each with its line. Comments are dropped.
fn tokens(text: &str) -> Vec<(&str, usize)> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let (mut tokens, mut rest, mut line) = (Vec::new(), text, 1);
    while let Some(first) = rest.chars().next() {
        let length = match (rest.strip_prefix("--"), first) {
            (Some(comment), _) => {
                2 + long_bracket(comment).or_else(|| comment.find('\n')).unwrap_or(comment.len())
            }
            (_, '"' | '\'') => quoted(rest, first),
            (_, '[') => long_bracket(rest).unwrap_or(1),
            _ if is_word(first) => rest.find(|c| !is_word(c)).unwrap_or(rest.len()),
            _ if rest.starts_with("==") => 2,
            _ => first.len_utf8(),
        };
        let token;
        (token, rest) = rest.split_at(length);
        if !first.is_whitespace() && !token.starts_with("--") {
            tokens.push((token, line));
        }
        line += token.matches('\n').count();
    }
    tokens
}

/// The length of the `[==[ ... ]==]` with which `text` starts.
fn long_bracket(text: &str) -> Option<usize> {
    let level = text.strip_prefix('[')?.find(|c| c != '=')?;
    let closing = text[level + 1..].starts_with('[').then(|| format!("]{}]", "=".repeat(level)))?;
    Some(text.find(&closing)? + closing.len())
}

fn quoted(text: &str, quote: char) -> usize {
    let mut chars = text.char_indices().skip(1);
    while let Some((at, c)) = chars.next() {
        if c == quote {
            return at + 1;
        } else if c == '\\' {
            chars.next();
        }
    }
    text.len()
}
