//! Where the audio server is, by the rules of libpulse: the servers in `PULSE_SERVER`, or else those
//! in `client.conf`, or else the user's own and then the system's.

use std::fs;
use std::path::PathBuf;

const USUAL_PORT: u16 = 4713;

#[derive(Debug, PartialEq, Eq)]
pub enum Address {
    Socket(PathBuf),
    Network(String, u16),
}

/// Looks up a variable of the environment.
pub struct Environment<'a>(pub &'a dyn Fn(&str) -> Option<String>);

impl Environment<'_> {
    /// Gives the servers in the order in which to try them.
    pub fn servers(&self) -> Vec<Address> {
        if let Some(list) = self.variable("PULSE_SERVER").or_else(|| self.option("default-server"))
        {
            return list.split_whitespace().filter_map(address).collect();
        }
        let of_user = self
            .path("PULSE_RUNTIME_PATH", "native")
            .or_else(|| self.path("XDG_RUNTIME_DIR", "pulse/native"))
            .or_else(|| self.user_file(&format!("{}-runtime/native", machine_id()?)));
        of_user.into_iter().chain(["/var/run/pulse/native".into()]).map(Address::Socket).collect()
    }

    /// The secret that the server may ask for.
    pub fn cookie(&self) -> Option<Vec<u8>> {
        let named = self.variable("PULSE_COOKIE").or_else(|| self.option("cookie-file"));
        let places = [
            named.map(PathBuf::from),
            self.user_file("cookie"),
            self.path("HOME", ".pulse-cookie"),
        ];
        places.into_iter().find_map(|path| fs::read(path?).ok())
    }

    /// Reads an option from the first `client.conf` that there is.
    fn option(&self, name: &str) -> Option<String> {
        let places = [
            self.variable("PULSE_CLIENTCONFIG").map(PathBuf::from),
            self.path("HOME", ".pulse/client.conf"),
            self.user_file("client.conf"),
            Some("/etc/pulse/client.conf".into()),
        ];
        let text = places.into_iter().find_map(|path| fs::read_to_string(path?).ok())?;
        let mut options =
            text.lines().filter_map(|line| line.split([';', '#']).next()?.split_once('='));
        let (_, value) = options.rfind(|(key, _)| key.trim() == name)?;
        Some(value.trim().to_owned()).filter(|value| !value.is_empty())
    }

    fn user_file(&self, name: &str) -> Option<PathBuf> {
        let folder =
            self.path("XDG_CONFIG_HOME", "pulse").or_else(|| self.path("HOME", ".config/pulse"));
        Some(folder?.join(name))
    }

    fn path(&self, variable: &str, rest: &str) -> Option<PathBuf> {
        Some(PathBuf::from(self.variable(variable)?).join(rest))
    }

    fn variable(&self, name: &str) -> Option<String> {
        self.0(name).filter(|value| !value.is_empty())
    }
}

fn machine_id() -> Option<String> {
    Some(fs::read_to_string("/etc/machine-id").ok()?.trim().to_owned())
}

/// Reads `/path`, `unix:/path`, `host`, `tcp:host:port` or `tcp6:[::1]:port`. An entry that starts
/// with a machine's id in braces is for that machine alone.
fn address(entry: &str) -> Option<Address> {
    if let Some((machine, rest)) = entry.strip_prefix('{').and_then(|rest| rest.split_once('}')) {
        return address(rest).filter(|_| machine_id().is_some_and(|id| id == machine));
    }
    if let Some(path) = entry.strip_prefix("unix:").or(entry.starts_with('/').then_some(entry)) {
        return Some(Address::Socket(path.into()));
    }
    let entry =
        ["tcp:", "tcp4:", "tcp6:"].iter().find_map(|tcp| entry.strip_prefix(tcp)).unwrap_or(entry);
    let (host, port) = match entry.rsplit_once(':').filter(|_| !entry.ends_with(']')) {
        Some((host, port)) => (host, port.parse().ok()?),
        None => (entry, USUAL_PORT),
    };
    Some(Address::Network(host.trim_matches(['[', ']']).to_owned(), port))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives the servers for this text of `client.conf`.
    fn servers(configuration: &str, variables: &[(&str, &str)]) -> Vec<Address> {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, configuration).unwrap();
        let variables =
            [variables, &[("PULSE_CLIENTCONFIG", file.path().to_str().unwrap())]].concat();
        let look_up = |name: &str| Some(variables.iter().find(|pair| pair.0 == name)?.1.to_owned());
        Environment(&look_up).servers()
    }

    fn socket(path: &str) -> Address {
        Address::Socket(path.into())
    }

    #[test]
    fn the_variable_lists_servers_in_any_form() {
        let list = "/a unix:/b {another-machine}unix:/c den tcp:den:99 tcp6:[::1] den:high";
        let network = |host: &str, port| Address::Network(host.into(), port);
        assert_eq!(
            servers("default-server = /ignored", &[("PULSE_SERVER", list)]),
            [
                socket("/a"),
                socket("/b"),
                network("den", 4713),
                network("den", 99),
                network("::1", 4713)
            ]
        );
    }

    #[test]
    fn the_configuration_comes_next() {
        let configuration = "; default-server = /old\r\ndefault-server = /new # moved\r\n";
        assert_eq!(servers(configuration, &[("XDG_RUNTIME_DIR", "/run")]), [socket("/new")]);
    }

    #[test]
    fn else_the_server_is_in_the_runtime_folder() {
        let variables =
            [("PULSE_SERVER", ""), ("XDG_RUNTIME_DIR", "/run"), ("PULSE_RUNTIME_PATH", "/own")];
        assert_eq!(servers("", &variables)[0], socket("/own/native"));
        assert_eq!(servers("", &variables[..2])[0], socket("/run/pulse/native"));
    }
}
