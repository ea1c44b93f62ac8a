//! Copying a link, and what only a web page can do.

use super::Context;
use crate::app::message::Message;
use crate::engine::page::PageEffect;
use crate::engine::program::Effect;

impl Context {
    /// A window has no use for it.
    pub fn tell_page(&mut self, message: PageEffect) {
        if self.system.is_browser {
            self.cause(Effect::Page(message));
        }
    }

    /// Without the address of a site, a link can still be pasted into Pennant. One that `gives_away`
    /// the mines has made the game count as assisted.
    pub fn copy_link(&mut self, fragment: &str, gives_away: bool) {
        let site = if self.served_at.is_empty() { &self.settings.site } else { &self.served_at };
        let site = site.split('#').next().unwrap_or_default();
        let copied =
            self.words().get(if site.is_empty() { "link-has-no-site" } else { "link-copied" });
        let caveat = if gives_away { self.words().get("spoilers-early") } else { String::new() };
        self.cause(Effect::Copy(format!("{site}#{fragment}")));
        self.say(Message::Text(format!("{copied} {caveat}")));
    }
}
