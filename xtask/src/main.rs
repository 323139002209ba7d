//! Trunk's post-build hook: turns the files that Trunk has staged into the site.

mod address;
mod folder;
mod release;
mod templates;
#[cfg(test)]
mod tests;

use std::env;

use anyhow::{Context, Result};
use folder::Folder;
use templates::Release;

fn main() -> Result<()> {
    let staged = env::var_os("TRUNK_STAGING_DIR").context("Trunk runs this program: use `trunk build`")?;
    let folder = Folder(staged.into());
    if env::var("TRUNK_PROFILE").as_deref() != Ok("release") {
        templates::render(&folder, None)?;
        return folder.write_list();
    }

    let variable = |name| env::var_os(name).unwrap_or_default().to_string_lossy().into_owned();
    let release = Release::new(&variable("SEABATTLE_RELAY_URL"), &variable("SEABATTLE_SITE_URL"))?;
    release::optimise_module(&folder)?;
    release::minify(&folder)?;
    templates::render(&folder, Some(&release))?;
    release::compress(&folder)?;
    folder.write_list()
}
