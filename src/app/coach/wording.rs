//! Measures and outcomes, in words.

use super::study::Summary;
use crate::logic::game::{Game, Metric, MetricValue, Performance, Status};
use crate::plugins::language::Words;

/// Each measure that means something under the rule: its message key and its value.
pub fn measures(
    summary: &Summary,
    play: &Performance,
    words: &Words,
) -> Vec<(&'static str, String)> {
    let (time, clicks, solved) = (play.time, play.clicks(), play.bbbv_solved);
    let bbbv = if solved == summary.bbbv {
        solved.to_string()
    } else {
        words.with("measure-done", &[("done", solved.into()), ("all", summary.bbbv.into())])
    };
    let count = |count: Option<usize>| count.map(|count| count.to_string());
    let efficiency = (clicks > 0).then(|| format!("{}%", solved * 100 / clicks as usize));
    let speed =
        |speed: f64| words.with("measure-per-second", &[("speed", format!("{speed:.2}").into())]);
    let seconds =
        |time: f64| words.with("measure-seconds", &[("time", format!("{time:.1}").into())]);
    let measures = [
        ("measure-bbbv", Some(bbbv)),
        ("measure-speed", (time.0 > 0).then(|| speed(solved as f64 / time.seconds()))),
        ("measure-estimate", play.estimated_seconds.map(seconds)),
        ("measure-clicks", Some(clicks.to_string())),
        ("measure-efficiency", efficiency),
        ("measure-openings", count(summary.openings)),
        ("measure-islands", count(summary.islands)),
        ("measure-zini", count(summary.zini)),
        ("measure-grade", Some(words.grade(summary.grade))),
    ];
    measures.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
}

/// The key of the message that names a metric.
pub fn metric_key(metric: Metric) -> String {
    format!("metric-{}", metric.name())
}

pub fn metric_text(metric: Metric, play: &Performance, words: &Words) -> String {
    match metric.of(play) {
        MetricValue::Count(count) => count.to_string(),
        MetricValue::Number(Some(pixels)) if metric == Metric::Path => format!("{pixels:.0}"),
        MetricValue::Number(Some(number)) => format!("{number:.3}"),
        MetricValue::Number(None) => "-".to_owned(),
        MetricValue::Truth(truth) => words.get(if truth { "metric-yes" } else { "metric-no" }),
    }
}

/// How a game ended.
pub fn outcome_text(game: &Game, is_record: bool, words: &Words) -> String {
    let key = if game.status() == Status::Won { "outcome-won" } else { "outcome-lost" };
    let mut sentences = vec![words.with(key, &[("time", game.field().clock().to_string().into())])];
    let score = game.field().display().score.map(|score| [("score", score.to_string().into())]);
    sentences.extend(score.map(|score| words.with("outcome-score", &score)));
    sentences.extend(is_record.then(|| words.get("outcome-record")));
    sentences.extend(game.loss_reason().map(|reason| words.said(reason)));
    sentences.join(" ")
}
