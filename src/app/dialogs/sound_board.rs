//! The buttons on the Sounds page of Options, one to hear each sound of the pack.

use crate::app::context::{Command, FormBuilder, Plugins, Role};
use crate::engine::widgets::{LINE, Widget};
use crate::plugins::skin::SoundPack;

const COLUMNS: usize = 4;
/// In characters, so that the buttons line up.
const LABEL_WIDTH: usize = 11;

/// Adds the buttons, and gives the height that they take.
pub fn add_to(form: &mut FormBuilder, volume: u8, plugins: &Plugins) -> i32 {
    let (words, pack) = (plugins.words(), &plugins.looks().pack);
    let heading = Widget::Columns(vec![(words.get("hear-heading"), 60)]);
    let mut height = LINE + 2;
    form.show(heading);
    let sounds: Vec<_> =
        SoundPack::SOUNDS.into_iter().filter(|sound| SoundPack::is_effect(sound)).collect();
    for row in sounds.chunks(COLUMNS) {
        for &sound in row {
            let key = format!("hear-{sound}");
            let state = if pack.sample(sound).is_some() { "hear-file" } else { "hear-silent" };
            let help =
                format!("{} {}", words.help(&key), words.with(state, &[("name", sound.into())]));
            let button = Widget::Button(format!("{:^LABEL_WIDTH$}", words.get(&key)));
            form.add(button, help, Role::Ask(Command::run(move |cx| cx.try_sound(sound, volume))));
        }
        height += Widget::Button(String::new()).height(0, 0);
        form.show(Widget::Gap(0));
    }
    height
}
