//! Trunk's post-build hook: turns the files that Trunk has staged into the site.

mod address;
mod folder;
mod release;
mod templates;
#[cfg(test)]
mod tests;

use std::env;

use address::Address;
use anyhow::{Context, Result};
use folder::Folder;
use templates::Release;

fn main() -> Result<()> {
    let staged = env::var_os("TRUNK_STAGING_DIR").context("Trunk runs this program: use `trunk build`")?;
    let folder = Folder(staged.into());
    if env::var("TRUNK_PROFILE").as_deref() != Ok("release") {
        return templates::render(&folder, None);
    }

    let relay = Address::from_variable("SEABATTLE_RELAY_URL", ["wss", "ws"])?;
    let site = Address::from_variable("SEABATTLE_SITE_URL", ["https", "http"])?;
    release::optimise_module(&folder)?;
    release::minify(&folder)?;
    templates::render(&folder, Some(&Release { relay, site }))?;
    release::compress(&folder)
}
