//! The steps that make a release quick to download, and fit for the oldest supported browsers.

use std::num::NonZeroU64;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use brotli::enc::BrotliEncoderParams;

use crate::folder::{Folder, MODULE};

const BROWSERS: &str = "--target=chrome111,firefox115,safari16.4";
/// More take longer, and gain next to nothing.
const ZOPFLI_PASSES: NonZeroU64 = NonZeroU64::new(3).unwrap();

pub fn optimise_module(folder: &Folder) -> Result<()> {
    let options = [
        // Inlining large functions and these four passes make a file that is smaller, but larger once compressed.
        "--one-caller-inline-max-function-size=30",
        "--skip-pass=merge-similar-functions",
        "--skip-pass=memory-packing",
        "--skip-pass=local-cse",
        "--skip-pass=code-folding",
        // The lowest addresses are the far end of Rust's stack.
        "--low-memory-unused",
        "-Oz",
        "-Oz",
        // The copies of a generic function then lie side by side, and compress well.
        "--reorder-functions-by-name",
        "--strip-producers",
    ];
    run(folder, "wasm-opt", &[&[MODULE, "--output", MODULE], options.as_slice()].concat())
}

/// Joins the style sheets, and minifies and lowers them and the scripts. The catalogues lose their indents.
pub fn minify(folder: &Folder) -> Result<()> {
    let options = ["--minify", "--charset=utf8", "--allow-overwrite", "--log-level=warning", "--outdir=."];
    let esbuild = |arguments: &[&str]| run(folder, "esbuild", &[&options, arguments].concat());
    esbuild(&[BROWSERS, "--bundle", "style.css"])?;
    esbuild(&[BROWSERS, "seabattle.js", "worker.js"])?;
    // It must run in a browser that is too old for the rest, to say so.
    esbuild(&["--target=es2017", "--supported:dynamic-import=true", "boot.js"])?;
    for file in folder.files()?.iter().filter(|file| file.starts_with("lang/")) {
        let catalogue: serde_json::Value = serde_json::from_slice(&folder.read(file)?)
            .with_context(|| format!("{file} is not a catalogue"))?;
        folder.write(file, catalogue.to_string())?;
    }
    folder.remove("styles")
}

/// Puts a Brotli and a gzip copy beside each file, for the hosts that serve such copies.
pub fn compress(folder: &Folder) -> Result<()> {
    for file in folder.game_files()? {
        let contents = folder.read(&file)?;

        let mut brotli = Vec::new();
        brotli::BrotliCompress(&mut contents.as_slice(), &mut brotli, &BrotliEncoderParams::default())?;
        folder.write(&format!("{file}.br"), brotli)?;

        let (mut gzip, options) =
            (Vec::new(), zopfli::Options { iteration_count: ZOPFLI_PASSES, ..Default::default() });
        zopfli::compress(options, zopfli::Format::Gzip, contents.as_slice(), &mut gzip)?;
        folder.write(&format!("{file}.gz"), gzip)?;
    }
    Ok(())
}

/// Runs `tool` in `folder`, through the script that installs it if it is missing.
fn run(folder: &Folder, tool: &str, arguments: &[&str]) -> Result<()> {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("../scripts/tool");
    let status = Command::new(script).arg(tool).args(arguments).current_dir(&folder.0).status();
    ensure!(status.with_context(|| format!("cannot run {tool}"))?.success(), "{tool} failed");
    Ok(())
}
