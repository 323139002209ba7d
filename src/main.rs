//! Links the library's exports into the WebAssembly module.
//!
//! A `cdylib` would do that too, but beside an `rlib` Cargo builds it without link-time optimisation.

#![cfg_attr(target_arch = "wasm32", no_main)]

use seabattle as _;

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    println!("Sea Battle runs in a browser. Start it with ./play");
}
