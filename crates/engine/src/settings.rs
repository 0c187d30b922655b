//! The engine's settings that `tablut-cli` can change for a match.

use tablut_rules::Rules;

use crate::{
    eval::{Evaluator, Weights},
    network::Network,
    search::Tunables,
};

/// An engine's evaluation and search parameters. The default is the engine that players meet in the game.
#[derive(Clone)]
pub struct Settings {
    /// Weights to use in place of the built-in ones. They matter only when no network is used.
    pub weights: Option<Weights>,
    /// The network to evaluate with.
    pub network: NetworkChoice,
    /// The search parameters without a network, and with one.
    pub tunables: [Tunables; 2],
}

/// Which network an engine uses.
#[derive(Clone, Copy)]
pub enum NetworkChoice {
    /// The built-in network for the rules, if they have one.
    BuiltIn,
    /// No network, so the weighted terms are used.
    Off,
    /// This network, under any rules that suit its shape.
    Given(Network),
}

impl Default for Settings {
    fn default() -> Self {
        let tunables = [Tunables::default(), Tunables::for_network()];
        Self { weights: None, network: NetworkChoice::BuiltIn, tunables }
    }
}

impl Settings {
    pub(crate) fn evaluator(&self, rules: &Rules) -> Evaluator {
        let (weights, are_fitted) = self.weights_for(rules);
        Evaluator::new(rules, self.network_for(rules), weights, are_fitted)
    }

    fn network_for(&self, rules: &Rules) -> Option<Network> {
        match self.network {
            NetworkChoice::BuiltIn => Network::built_in(rules),
            NetworkChoice::Off => None,
            NetworkChoice::Given(network) => Some(network).filter(|network| network.shape.suits(rules)),
        }
    }

    /// Returns the weights to use under these rules, and whether they are meant for exactly these rules.
    pub fn weights_for(&self, rules: &Rules) -> (Weights, bool) {
        self.weights.clone().map_or_else(|| Weights::nearest(rules), |weights| (weights, true))
    }

    /// Returns the score at which the engine takes the odds of winning to be e to 1.
    pub fn scale(&self, rules: &Rules) -> i32 {
        self.network_for(rules).map_or_else(|| self.weights_for(rules).0.scale, |network| network.scale)
    }
}
