//! Rebuilds when a plugin that is embedded in the program changes, compiles the sandbox's library,
//! orders a release for Linux, gives Windows the icon and a larger stack, and a page its entry points.

use std::error::Error;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

const LIBRARY: &str = "src/engine/lua/sandbox/library.lua";
const STARTUP_ORDER: &str = "packaging/startup.ld";

fn main() -> Result<(), Box<dyn Error>> {
    for input in ["graphics", "sounds", "scripts", LIBRARY, STARTUP_ORDER] {
        println!("cargo::rerun-if-changed={input}");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    // Parsing the library would be a quarter of the work of a short command.
    let lua = mlua::Lua::new();
    let library = lua.load(fs::read(LIBRARY)?).set_name("=library").into_function()?;
    fs::write(out.join("library.luac"), library.dump(false))?;
    if env::var("PROFILE")? == "release" && links_with_rust_lld()? {
        println!("cargo::rustc-link-arg-bins=-T{}", std::path::absolute(STARTUP_ORDER)?.display());
    }
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        println!("cargo::rustc-link-arg-bins=-zstack-size={}", 8 << 20);
        if env::var("PROFILE")? == "release" {
            // The linker otherwise leaves five bytes for each call's target.
            println!("cargo::rustc-link-arg-bins=--compress-relocations");
            // `strip` in the profile leaves the functions' names, which are a twelfth of the fetch.
            println!("cargo::rustc-link-arg-bins=--strip-all");
        }
        for name in ["pennant_receive", "pennant_call", "__stack_pointer"] {
            println!("cargo::rustc-link-arg-bins=--export={name}");
        }
    }
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let icon = out.join("pennant.ico");
        fs::write(&icon, icon_file(&fs::read("graphics/icon.png")?))?;
        winresource::WindowsResource::new()
            .set_icon(&icon.to_string_lossy())
            .set("ProductName", "Pennant")
            .set("FileDescription", "Pennant")
            .compile()?;
        // The main thread gets the 8 MiB that it has on other systems, in place of 1 MiB.
        let is_msvc = env::var("CARGO_CFG_TARGET_ENV")? == "msvc";
        let option = if is_msvc { "/STACK:" } else { "-Wl,--stack," };
        println!("cargo::rustc-link-arg-bins={option}{}", 8 << 20);
    }
    Ok(())
}

/// GNU ld takes minutes over the script that orders the program, and mold refuses it.
fn links_with_rust_lld() -> Result<bool, Box<dyn Error>> {
    let libraries = Command::new(env::var("RUSTC")?).args(["--print", "target-libdir"]).output()?;
    let lld = PathBuf::from(String::from_utf8(libraries.stdout)?.trim()).join("../bin/gcc-ld");
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS")?;
    let has_chosen_another = env::var_os("RUSTC_LINKER").is_some()
        || ["fuse-ld", "ld-path", "linker"].iter().any(|word| flags.contains(word));
    Ok(env::var("TARGET")? == "x86_64-unknown-linux-gnu" && lld.exists() && !has_chosen_another)
}

/// An icon file is a directory of pictures, and a picture may be a PNG as it is.
fn icon_file(png: &[u8]) -> Vec<u8> {
    const ONE_ICON: [u8; 6] = [0, 0, 1, 0, 1, 0];
    const PICTURE_STARTS_AT: u32 = 22;
    // The low bytes of the PNG's width and height, no palette, one plane and 32 bits to a pixel.
    let picture = [png[19], png[23], 0, 0, 1, 0, 32, 0];
    let length = (png.len() as u32).to_le_bytes();
    [&ONE_ICON[..], &picture, &length, &PICTURE_STARTS_AT.to_le_bytes(), png].concat()
}
