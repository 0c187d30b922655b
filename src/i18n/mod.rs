//! Every word that a player reads is a Fluent message, and comes from here.

mod choice;
mod game_words;
mod languages;
mod numbers;
mod rule_words;
mod words;

pub(crate) use choice::{LanguageOverride, SetLanguage, plugin};
pub(crate) use languages::Languages;
pub(crate) use rule_words::{free_rules_name, has_given_name};
pub(crate) use words::{Words, args, shortened};
