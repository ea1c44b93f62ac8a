//! Running the binary in a folder of its own.

use std::path::PathBuf;
use std::process::Output;

use assert_cmd::Command;
use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;
use tempfile::TempDir;

/// Someone with an empty folder of their own, far from the checkout.
pub struct User(TempDir);

impl User {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    fn command(&self) -> Command {
        let mut command = cargo_bin_cmd!("pennant");
        command.env("PENNANT_HOME", self.path("home")).current_dir(self.0.path());
        command.env_remove("CARGO_MANIFEST_DIR");
        command
    }

    /// Standard output and standard error, after making sure of the exit code.
    pub fn exits(&self, arguments: &[&str], code: i32) -> (String, String) {
        let output = self.command().args(arguments).assert().code(code).get_output().clone();
        (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
    }

    pub fn succeeds(&self, arguments: &[&str]) -> String {
        self.exits(arguments, 0).0
    }

    pub fn fails(&self, arguments: &[&str]) -> String {
        self.exits(arguments, 1).1
    }

    /// Runs the words of `line`, with `input` as both the file `input.txt` and standard input.
    fn run(&self, line: &str, input: impl AsRef<[u8]>) -> Output {
        std::fs::write(self.path("input.txt"), &input).unwrap();
        self.command().args(line.split(' ')).write_stdin(input.as_ref()).output().unwrap()
    }

    fn printed(&self, line: &str, input: &str) -> String {
        let output = self.run(line, input);
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn objects(&self, line: &str, input: &str) -> Vec<Value> {
        let text = self.printed(&format!("{line} --json"), input);
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Runs `line` for a new user, as do the functions below.
pub fn run(line: &str, input: impl AsRef<[u8]>) -> Output {
    User::new().run(line, input)
}

pub fn printed(line: &str, input: &str) -> String {
    User::new().printed(line, input)
}

pub fn objects(line: &str, input: &str) -> Vec<Value> {
    User::new().objects(line, input)
}

pub fn complaint(line: &str, input: &str) -> String {
    let output = run(line, input);
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}
