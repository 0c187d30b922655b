//! Which network plays under which rules.
//!
//! A WebAssembly module holds only the two that it always has. Its host fetches each of the others when it is needed.

use std::sync::OnceLock;

use tablut_rules::Rules;

use super::{Network, NetworkError};

struct BuiltIn {
    /// The rule sets that it plays. The first is the one that it was trained for, and gives its file its name.
    rules: &'static [&'static str],
    included: Option<&'static [u8]>,
    supplied: OnceLock<Network>,
}

macro_rules! built_in {
    (always: $name:literal) => {
        built_in!([$name], Some(include_bytes!(concat!("../../networks/", $name, ".net"))))
    };
    ($name:literal $(, $relative:literal)*) => {
        built_in!([$name $(, $relative)*], cfg_select! {
            target_family = "wasm" => { None }
            _ => { Some(include_bytes!(concat!("../../networks/", $name, ".net"))) }
        })
    };
    ($rules:expr, $included:expr) => {
        BuiltIn { rules: &$rules, included: $included, supplied: OnceLock::new() }
    };
}

static BUILT_IN: [BuiltIn; 6] = [
    built_in!(always: "classic"),
    built_in!(always: "ashton"),
    built_in!("copenhagen", "fetlar", "old-hnefatafl"),
    built_in!("saami", "tablut-w", "tablut-2026", "market"),
    built_in!("brandubh", "brandubh-walker", "brandubh-2-5w"),
    built_in!("tawlbwrdd"),
];

impl BuiltIn {
    /// Finds the entry by what the rules say, so that a renamed copy of a built-in rule set gets its network too.
    fn for_rules(rules: &Rules) -> Option<&'static Self> {
        let twin = rules.built_in_twin()?;
        BUILT_IN.iter().find(|built_in| built_in.rules.contains(&twin.name()))
    }

    fn network(&self) -> Option<Network> {
        self.included.and_then(|bytes| Network::read(bytes).ok()).or(self.supplied.get().copied())
    }
}

impl Network {
    /// Returns the built-in network for these rules, if there is one and this program has it.
    pub fn built_in(rules: &Rules) -> Option<Self> {
        BuiltIn::for_rules(rules)?.network().filter(|network| network.shape.suits(rules))
    }

    /// Returns the name of the built-in network for these rules, if it is still to be [supplied](Self::supply).
    pub fn missing(rules: &Rules) -> Option<&'static str> {
        BuiltIn::for_rules(rules).filter(|built_in| built_in.network().is_none()).map(|built_in| built_in.rules[0])
    }

    /// Hands over the file of the built-in network for these rules. It is kept until the program ends.
    pub fn supply(rules: &Rules, bytes: Vec<u8>) -> Result<(), NetworkError> {
        let network = Self::read(bytes.leak())?;
        BuiltIn::for_rules(rules).inspect(|built_in| _ = built_in.supplied.set(network));
        Ok(())
    }
}
