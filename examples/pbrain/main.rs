//! The admiral as a Gomocup brain, for freestyle on 15×15: <https://plastovicka.github.io/protocl2en.htm>.
//!
//! ```sh
//! cargo build --release --example pbrain
//! ```

mod brain;

use std::io;

fn main() -> io::Result<()> {
    let mut brain = brain::Brain::new(std::env::args().nth(1).unwrap_or_default());
    for line in io::stdin().lines() {
        let line = line?;
        if line.trim().eq_ignore_ascii_case("END") {
            break;
        }
        match brain.hear(&line) {
            Ok(None) => {}
            Ok(Some(answer)) => println!("{answer}"),
            Err(cause) => println!("ERROR {cause}"),
        }
    }
    Ok(())
}
