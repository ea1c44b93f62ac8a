use std::fmt::Debug;

use super::survives;
use crate::logic::grid::Size;
use crate::plugins::campaign::Sketch;
use crate::plugins::skin::tests::Home;
use crate::store::{LevelDraft, Store};

fn file_survives<T, E: Debug>(name: &str, whole: &str, read: impl Fn(&Store) -> Result<T, E>) {
    let home = Home::new();
    survives(whole, |bytes| {
        home.write(name, bytes);
        read(&Store::new(&home.path("")))
    });
}

#[test]
fn settings() {
    let settings = include_str!("../../tests/fixtures/settings-1.toml").to_owned();
    file_survives(
        "settings.toml",
        &(settings + "[keys]\nh = 'left'\n'ctrl+q' = 'none'\n"),
        |store| {
            let (settings, problems) = store.load_settings();
            if problems.is_empty() { Ok(settings) } else { Err(problems) }
        },
    );
}

#[test]
fn times() {
    file_survives(
        "times.toml",
        include_str!("../../tests/fixtures/times-2.toml"),
        Store::read_times,
    );
}

#[test]
fn progress() {
    let progress = "version = 1\n[levels]\n1a2b = 'flawless'\n\
        [days.2026-01-02]\nmillis = 1500\nmistakes = 1\nhelped = false\n";
    file_survives("progress.toml", progress, Store::read_solved);
}

#[test]
fn the_log() {
    file_survives("history.jsonl", include_str!("../../tests/fixtures/history-1.jsonl"), |store| {
        store.read_history(|_| Ok(()))?.map_or(Ok(()), Err)
    });
}

#[test]
fn the_editors_draft() {
    let home = Home::new();
    let draft = LevelDraft::of(Sketch::blank("classic".into(), Size::of(3, 2)));
    Store::new(&home.path("")).save_draft(&draft).unwrap();
    let whole = std::fs::read_to_string(home.path("editor.toml")).unwrap();
    let blank = crate::plugins::campaign::Sketch::blank(
        "classic".into(),
        crate::logic::grid::Size::of(2, 2),
    );
    file_survives("editor.toml", &whole, |store| match store.load_draft(blank.clone())? {
        (_, Some(problem)) => Err(problem),
        (draft, None) => Ok(draft.sketch.text()),
    });
}
