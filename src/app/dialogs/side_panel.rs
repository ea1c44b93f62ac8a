//! Which metrics the side panel shows.

use crate::app::coach::metric_key;
use crate::app::context::{Command, Dialog, FormBuilder, OK, Plugins, Role};
use crate::base::problem::Result;
use crate::engine::widgets::{Form, Gesture};
use crate::logic::game::Metric;
use crate::store::{Change, MetricList};

pub struct SidePanel(pub MetricList);

impl Dialog for SidePanel {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let words = plugins.words();
        let mut form = FormBuilder::new("title-side-panel", words);
        for (index, metric) in Metric::all().enumerate() {
            form.check(&metric_key(metric), self.0.0.contains(&metric), index);
        }
        form.with_buttons(OK)
    }

    fn edit(&mut self, role: Role, _: Gesture, _: &Plugins) {
        let (Role::Control(index), MetricList(chosen)) = (role, &mut self.0) else { return };
        let metric = Metric::all().nth(index);
        match chosen.iter().position(|&shown| Some(shown) == metric) {
            Some(place) => drop(chosen.remove(place)),
            None => chosen.extend(metric),
        }
    }

    fn confirm(&self) -> Result<Option<Command>> {
        Ok(Some(Command::Set(vec![Change::SidePanel(self.0.clone())])))
    }
}
