//! Ids, tokens and invitations. They use only letters and digits, so that they fit in any link.

use sha2::{Digest, Sha256};

const ALPHABET: &[u8; 62] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
/// These lengths hold 71, 190 and 95 bits.
const ID_CHARS: usize = 12;
const TOKEN_CHARS: usize = 32;
const INVITE_CHARS: usize = 16;

pub fn random_number() -> u32 {
    getrandom::u32().expect("the system has a source of random numbers")
}

fn letter(number: u32) -> char {
    ALPHABET[number as usize % ALPHABET.len()].into()
}

fn random_text(length: usize) -> String {
    (0..length).map(|_| letter(random_number())).collect()
}

pub fn new_id() -> String {
    random_text(ID_CHARS)
}

pub fn new_token() -> String {
    random_text(TOKEN_CHARS)
}

pub fn new_invite() -> String {
    random_text(INVITE_CHARS)
}

/// The id of a game's rematch. Every node arrives at the same one, so there cannot be two.
pub fn rematch_id(id: &str) -> String {
    let digest = Sha256::new_with_prefix("rematch of ").chain_update(id).finalize();
    let (pairs, _) = digest.as_chunks::<2>();
    pairs.iter().take(ID_CHARS).map(|pair| letter(u16::from_le_bytes(*pair).into())).collect()
}

/// What is stored in place of a secret. Secrets are long and random, so a slow or salted hash would add nothing.
pub fn hash(secret: &str) -> String {
    format!("{:x}", Sha256::digest(secret))
}

fn is_alphanumeric(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

pub fn could_be_id(text: &str) -> bool {
    text.len() == ID_CHARS && is_alphanumeric(text)
}

/// Whether a token that a client has made is good enough to accept.
pub fn is_valid_token(text: &str) -> bool {
    (32..=64).contains(&text.len()) && is_alphanumeric(text)
}
