//! The folder in which the site is put together. A file is named as in an address: `lang/en.json`.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use walkdir::WalkDir;

pub const MODULE: &str = "seabattle_bg.wasm";
pub const SERVICE_WORKER: &str = "sw.js";

pub struct Folder(pub PathBuf);

impl Folder {
    /// Every file, in the order of their names.
    pub fn files(&self) -> Result<Vec<String>> {
        let mut files = Vec::new();
        for entry in WalkDir::new(&self.0).sort_by_file_name() {
            let entry = entry?;
            if entry.file_type().is_file() {
                files.push(entry.path().strip_prefix(&self.0)?.to_string_lossy().replace('\\', "/"));
            }
        }
        Ok(files)
    }

    /// The files that the game needs to run: all but the templates' parts, and those for other programs.
    pub fn game_files(&self) -> Result<Vec<String>> {
        let for_others = |file: &str| file == "404.html" || file.ends_with(".d.ts") || file.ends_with(".png");
        let mut files = self.files()?;
        files.retain(|file| !file.starts_with("parts/") && !for_others(file));
        Ok(files)
    }

    /// The relay serves only what this list names.
    pub fn write_list(&self) -> Result<()> {
        self.write("site-files.txt", self.files()?.join("\n") + "\n")
    }

    pub fn read(&self, file: &str) -> Result<Vec<u8>> {
        fs::read(self.0.join(file)).with_context(|| format!("cannot read {file}"))
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        fs::write(self.0.join(file), contents).with_context(|| format!("cannot write {file}"))
    }

    pub fn remove(&self, subfolder: &str) -> Result<()> {
        fs::remove_dir_all(self.0.join(subfolder)).with_context(|| format!("cannot remove {subfolder}"))
    }
}
