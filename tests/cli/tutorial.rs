//! The commands of the tutorial on games do what it says.

use crate::user::User;

fn blocks(language: &str) -> Vec<&'static str> {
    let fence = format!("```{language}\n");
    let parts = include_str!("../../docs/games.md").split(&fence).skip(1);
    parts.filter_map(|rest| rest.split("```").next()).collect()
}

#[test]
fn the_last_step_passes_the_check_and_prints_what_the_tutorial_shows() {
    let user = User::new();
    user.write("home/scripts/rules/prospector.lua", blocks("lua").last().unwrap());
    user.write("claim.board", blocks("text")[0]);
    user.write("claim.moves", blocks("text")[1]);
    user.succeeds(&["check", "prospector"]);
    let (command, output) = blocks("console")[0].split_once('\n').unwrap();
    assert_eq!(user.succeeds(&command.split(' ').skip(2).collect::<Vec<_>>()), output);
}
