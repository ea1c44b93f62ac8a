//! Finds the line on which a key of a definition table is written.
//!
//! Lua's tables do not remember where they came from, so this reads the text again. Following
//! the braces gives every entry of every table constructor a path such as `laws.2.says`. The entry
//! whose path ends most like the wanted one wins, so a table that was built in a local variable is
//! found too. A computed key is not: then the answer is the line of the table around it.

use lex_lua::{SpannedLexer, Token};

/// An entry of a table constructor.
struct Written<'a> {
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
    let text = &lexable(text);
    let tokens = tokens(text);
    let entries = entries(&tokens);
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
        let returned = tokens.windows(2).filter(|pair| pair[0].0 == "return" && pair[1].0 == "{");
        let at_margin = |line: &usize| {
            text.lines().nth(line - 1).is_some_and(|line| line.starts_with("return"))
        };
        returned.map(|pair| pair[0].1).take(100).find(at_margin).unwrap_or(1)
    })
}

fn entries<'a>(tokens: &[(&'a str, usize)]) -> Vec<Written<'a>> {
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
                    entries.push(Written { key: Index::Position(*listed), parent, line });
                }
                open.push((owner, 0));
            }
            "}" => drop(open.pop()),
            _ if after == "=" && (starts_entry || open.is_empty()) => {
                entries.push(Written { key: Index::Name(token), parent, line });
            }
            _ => {}
        }
    }
    entries
}

/// The lexer miscounts the bytes of the replacement character.
fn lexable(text: &str) -> String {
    text.replace(char::REPLACEMENT_CHARACTER, "?")
}

/// Words, strings and punctuation, each with its line. Lua must have accepted the text.
fn tokens(text: &str) -> Vec<(&str, usize)> {
    let line_ends: Vec<usize> = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let line = |offset| 1 + line_ends.partition_point(|&end| end < offset);
    let items = SpannedLexer::new(text.as_bytes());
    let spans = items.filter(|item| !matches!(item.token, Token::Comment(_))).map(|item| item.span);
    spans.filter_map(|span| Some((text.get(span.start..span.end)?, line(span.start)))).collect()
}
