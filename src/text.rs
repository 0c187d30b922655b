//! Every word that a player reads comes from here.

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use tablut_rules::Side;

#[derive(Resource)]
pub(crate) struct Words(FluentBundle<FluentResource>);

impl Default for Words {
    fn default() -> Self {
        let english = FluentResource::try_new(include_str!("../assets/locales/en.ftl").to_owned());
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language code")]);
        // egui would draw the marks that isolate arguments as boxes.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(english.expect("the built-in messages are valid"));
        Self(bundle)
    }
}

impl Words {
    pub fn get(&self, id: &str) -> String {
        self.with(id, [])
    }

    pub fn with<'a>(&self, id: &str, arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>) -> String {
        let arguments = FluentArgs::from_iter(arguments);
        match self.0.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => self.0.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned(),
            None => id.to_owned(),
        }
    }

    /// A message that selects on `$side`.
    pub fn about(&self, id: &str, side: Side) -> String {
        self.with(id, [("side", side.to_string().into())])
    }
}
