//! The assets are built in, and cargo would not notice a new or removed one by itself.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
