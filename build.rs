//! Rebuilds when a plugin that is embedded in the program changes.

fn main() {
    for folder in ["graphics", "sounds", "scripts"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
