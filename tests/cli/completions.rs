//! `pennant completions`.

use crate::user::{printed, run};

#[test]
fn each_shell_is_told_of_the_commands_and_their_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = printed(&format!("completions {shell}"), "");
        for word in ["pennant", "generate", "replay", "density", "moves"] {
            assert!(script.contains(word), "{shell} lacks {word}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn bash_completes_an_option_of_a_command() {
    let typing = "COMP_WORDS=(pennant play --mo) COMP_CWORD=2; _pennant pennant --mo play";
    let script = format!("{}\n{typing}; echo ${{COMPREPLY[@]}}", printed("completions bash", ""));
    assert_cmd::Command::new("bash").write_stdin(script).assert().stdout("--moves\n");
}

#[test]
fn an_unknown_shell_is_wrong_usage() {
    assert_eq!(run("completions basic", "").status.code(), Some(2));
}
