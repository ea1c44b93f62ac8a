//! Running the binary in a folder of its own.

use std::process::Output;

use serde_json::Value;

/// Runs the words of `line` in a fresh folder, where `input` is both the file `input.txt` and
/// standard input.
pub fn run(line: &str, input: impl AsRef<[u8]>) -> Output {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("input.txt"), &input).unwrap();
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_pennant"));
    command.current_dir(&folder).env("PENNANT_HOME", folder.path()).args(line.split(' '));
    command.write_stdin(input.as_ref()).output().unwrap()
}

pub fn printed(line: &str, input: &str) -> String {
    let output = run(line, input);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub fn objects(line: &str, input: &str) -> Vec<Value> {
    let text = printed(&format!("{line} --json"), input);
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn complaint(line: &str, input: &str) -> String {
    let output = run(line, input);
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}
