//! Which metrics the side panel shows.

use crate::app::coach::metric_key;
use crate::app::overlays::dialog::{Dialog, OK, Role, titled, with_buttons};
use crate::app::{Command, Model};
use crate::base::problem::Result;
use crate::engine::widgets::{Form, Gesture, Widget};
use crate::logic::game::Metric;
use crate::store::{Change, MetricList};

pub struct SidePanel(pub MetricList);

impl Dialog for SidePanel {
    fn form(&self, model: &Model) -> Form<Role> {
        let words = model.words();
        let mut form = titled("title-side-panel", words);
        for (index, metric) in Metric::all().enumerate() {
            let key = metric_key(metric);
            let check = Widget::Check { label: words.get(&key), on: self.0.0.contains(&metric) };
            form.add(check, words.help(&key), Role::Own(index));
        }
        with_buttons(form, OK, words)
    }

    fn edit(&mut self, role: Role, _: Gesture, _: &Model) {
        let (Role::Own(index), MetricList(chosen)) = (role, &mut self.0) else { return };
        let metric = Metric::all().nth(index);
        match chosen.iter().position(|&own| Some(own) == metric) {
            Some(place) => drop(chosen.remove(place)),
            None => chosen.extend(metric),
        }
    }

    fn result(&self, is_confirmed: bool) -> Result<Vec<Command>> {
        let change = || Command::Set(vec![Change::SidePanel(self.0.clone())]);
        Ok(Vec::from_iter(is_confirmed.then(change)))
    }
}
